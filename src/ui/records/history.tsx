import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../engine/names';
import type { Result } from '../../records/result';
import { endingOf } from '../../records/statistics';
import { formatClock } from '../format';
import { EndingMark, ENDINGS } from './endings';
import { ResultSheet } from './result-sheet';
import { titleOf } from './titles';

const ROWS_AT_FIRST = 10;
const dates = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short' });
const datesWithYear = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

const dateOf = (moment: number): string =>
  (new Date(moment).getFullYear() === new Date().getFullYear() ? dates : datesWithYear).format(
    moment,
  );

export function History({ results }: { results: readonly Result[] }): JSX.Element {
  const [rows, setRows] = useState(ROWS_AT_FIRST);
  const [opened, setOpened] = useState<Result>();
  return (
    <section class="panel">
      <h2>History</h2>
      <ul class="rows">
        {results
          .slice(-rows)
          .reverse()
          .map((result) => (
            <li key={result.id}>
              <button
                type="button"
                onClick={() => {
                  setOpened(result);
                }}
              >
                <EndingMark ending={endingOf(result)} />
                <span class="row-main">
                  <strong>{titleOf(result.variant)}</strong>{' '}
                  <span class="muted">
                    {[
                      ENDINGS[endingOf(result)],
                      formatClock(result.elapsedMs),
                      counted(result.moveCount, '# move', '# moves'),
                    ].join(' · ')}
                  </span>
                </span>{' '}
                <span class="muted">{dateOf(result.endedAt)}</span>
              </button>
            </li>
          ))}
      </ul>
      {rows < results.length && (
        <button
          type="button"
          class="button show-more"
          onClick={() => {
            setRows(rows * 3);
          }}
        >
          Show earlier games
        </button>
      )}
      {opened && (
        <ResultSheet
          result={opened}
          onClose={() => {
            setOpened(undefined);
          }}
        />
      )}
    </section>
  );
}
