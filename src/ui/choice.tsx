import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import './styles/controls.css';

interface ChoiceProps<Value> {
  readonly label: string;
  readonly says?: string | undefined;
  readonly value: Value | undefined;
  readonly choices: readonly {
    readonly value: Value;
    readonly label: string;
    readonly picture?: ComponentChildren;
  }[];
  readonly onChange: (value: Value) => void;
  readonly disabled?: boolean | undefined;
}

/** One of a few values, as a row of radio buttons that wraps when it must. */
export function Choice<Value extends string | number>(props: ChoiceProps<Value>): JSX.Element {
  const { label, says, value, choices, onChange, disabled } = props;
  const id = useId();
  return (
    <fieldset class="choice" role="radiogroup" disabled={disabled} aria-describedby={says && id}>
      <legend class="control-label">{label}</legend>
      {says && (
        <p id={id} class="muted">
          {says}
        </p>
      )}
      <div
        class={
          choices[0]?.picture ? `segments pictured${choices.length < 5 ? ' few' : ''}` : 'segments'
        }
      >
        {choices.map((choice) => (
          <label key={choice.value} class={choice.value === value ? 'chosen' : undefined}>
            <input
              type="radio"
              name={id}
              checked={choice.value === value}
              onChange={() => {
                onChange(choice.value);
              }}
            />
            {choice.picture}
            {choice.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
