import type { JSX } from 'preact';
import { type Message, msg } from '../../core/engine/message';
import { useTranslator } from '../../i18n/use-translator';
import type { ReplayMode } from '../../session/table-state';
import type { Chance } from '../../solver/advice/chances';
import { useSession } from '../../ui/use-session';
import { seek } from './replay';

/** Each word covers a fifth of the graph's height. */
const OUTLOOKS = ['bleak', 'poor', 'fair', 'good', 'bright'] as const;

/** The height of the graph's line after `at` moves, where it has one. */
function outlookAt(chances: readonly Chance[], at: number): number | undefined {
  const [before, after] = [
    chances.findLast((each) => each.at <= at),
    chances.find((each) => each.at >= at),
  ];
  if (before?.outlook === undefined || after?.outlook === undefined) return undefined;
  const along = (at - before.at) / Math.max(1, after.at - before.at);
  return before.outlook + along * (after.outlook - before.outlook);
}

const isLostAt = (chances: readonly Chance[], at: number): boolean =>
  chances.some((each) => each.isLost && each.at <= at);

/** Says why the graph shows a chance in a game that is lost. */
export const graphCaveat = ({ chances = [], play: { cursor } }: ReplayMode): Message | undefined =>
  isLostAt(chances, cursor) && outlookAt(chances, cursor) ? msg('outlook.bySeen') : undefined;

function outlookInWords(chances: readonly Chance[], at: number): Message {
  if (isLostAt(chances, at)) return msg('outlook.lost');
  const outlook = outlookAt(chances, at);
  const fifth = outlook === undefined ? -1 : Math.min(4, Math.floor(outlook * OUTLOOKS.length));
  return msg(`outlook.${OUTLOOKS[fifth] ?? 'unknown'}`);
}

export const outlookHere = ({ chances = [], play }: ReplayMode): Message | undefined =>
  chances.length > 0 ? outlookInWords(chances, play.cursor) : undefined;

/** The stretches that have a solid line, because both their ends were decided. */
const spansOf = (chances: readonly Chance[]): (readonly [Chance, Chance])[] =>
  chances.flatMap((to, i) => {
    const from = chances[i - 1];
    return from?.outlook === undefined || to.outlook === undefined ? [] : [[from, to] as const];
  });

/** It goes by the words that the caption and a screen reader have, so that they always agree. */
export function graphTitle(chances: readonly Chance[], at: number): Message {
  if (chances.length === 0) return msg('replay.graph.waiting');
  const isUnclear = outlookInWords(chances, at).id === 'outlook.unknown';
  return msg(isUnclear ? 'replay.chances.unclear' : 'replay.chances');
}

/** It has no scale, because the outlook is no measured probability. Where nothing was decided its line is dotted. */
function Graph({ chances, last }: { chances: readonly Chance[]; last: number }): JSX.Element {
  const t = useTranslator();
  const x = ({ at }: Chance): number => (100 * at) / last;
  const y = ({ outlook = 0 }: Chance): number => 100 - 100 * outlook;
  const spans = spansOf(chances);
  const decided = chances.filter(({ outlook }) => outlook !== undefined);
  const lines = spans.map(([from, to]) => `M${x(from)} ${y(from)}L${x(to)} ${y(to)}`);
  // A point with no decided neighbour is a dot.
  const dots = decided
    .filter((each) => !spans.flat().includes(each))
    .map((each) => `M${x(each)} ${y(each)}h0`);
  const areas = spans.map(([from], i) => `${lines[i] ?? ''}V100H${x(from)}z`);
  const lost = chances.find(({ isLost }) => isLost);
  const level = (chance?: Chance): number => (chance ? y(chance) : 50);
  const dotted = [
    `0,${level(decided[0])}`,
    ...decided.map((each) => `${x(each)},${y(each)}`),
    `100,${level(decided.at(-1))}`,
  ];
  // A screen reader is told where the words change.
  const changes = chances
    .map(({ at }) => ({ at, words: outlookInWords(chances, at) }))
    .filter(({ words }, i, all) => words.id !== all[i - 1]?.words.id)
    .map(({ at, words }) => [msg('replay.afterMoves', { count: at }), words]);
  return (
    <svg
      class="graph"
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      role="img"
      aria-label={t([
        msg('replay.graph'),
        chances.length > 0 ? changes : msg('replay.graph.waiting'),
      ])}
    >
      {lost && <path class="graph-lost" d={`M${x(lost)} 0H100V100H${x(lost)}z`} />}
      <path class="graph-area" d={areas.join('')} />
      {chances.length > 0 && <polyline class="graph-line unclear" points={dotted.join(' ')} />}
      <path class="graph-line" d={lines.join('')} />
      <path class="graph-line dots" d={dots.join('')} />
    </svg>
  );
}

/** A slider over the game's moves. In a review it lies on the graph of the player's chances. */
export function Timeline({ mode }: { readonly mode: ReplayMode }): JSX.Element {
  const t = useTranslator();
  const session = useSession();
  const { play, chances, findings = [] } = mode;
  const last = Math.max(1, play.steps.length);
  const outlook = outlookHere(mode);
  return (
    <div class={chances ? 'timeline charted' : 'timeline'}>
      {chances && <Graph chances={chances} last={last} />}
      {chances && (
        <span class="graph-title" aria-hidden="true">
          {t(graphTitle(chances, play.cursor))}
        </span>
      )}
      {findings.map(({ cursor, mark = 'plain' }) => (
        <span key={cursor} class={`timeline-mark ${mark}`} style={{ '--at': cursor / last }} />
      ))}
      <input
        type="range"
        aria-label={t('replay.timeline')}
        aria-valuetext={outlook && t([msg('replay.afterMoves', { count: play.cursor }), outlook])}
        min={0}
        max={play.steps.length}
        value={play.cursor}
        onInput={(event) => {
          seek(session, event.currentTarget.valueAsNumber, false);
        }}
      />
    </div>
  );
}
