import type { JSX } from 'preact';
import './records.css';

/** A row of headline figures. */
export function Figures({ figures }: { figures: Readonly<Record<string, string>> }): JSX.Element {
  return (
    <dl class="figures">
      {Object.entries(figures).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A failed read must not look like an empty record. */
export function Unreadable(props: { problem: string; reload: () => void }): JSX.Element {
  return (
    <div class="panel stack" role="alert">
      <p>Your results cannot be read just now. {props.problem}</p>
      <button type="button" class="button" onClick={props.reload}>
        Try again
      </button>
    </div>
  );
}
