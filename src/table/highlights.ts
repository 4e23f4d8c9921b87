import type { Move } from '../core/engine/rule';
import type { Table } from '../core/engine/table';
import type { Rect } from '../core/layout/geometry';
import { outlineOf } from '../core/layout/outline';
import type { SeenTable } from '../core/play/aim';
import { badgeOf } from '../core/play/labels';
import { destinations, gestureOf, type Grip, gripOf } from '../core/play/grip';
import type { Tone } from './art/effects';
import { shownBadge } from './print';
import type { TableView } from './table-view';

/** How far the widest outline's line reaches, in card widths. */
const OUTLINE_REACH = 0.1;

type Lit = readonly [Grip, Tone];

const topOf = (t: Table, pile: number): Grip => ({ pile, count: Math.min(1, t.size(pile)) });

function whileHolding(view: TableView, { moves }: SeenTable, t: Table, held: Grip): Lit[] {
  const targets = destinations(moves, t, held).map(({ pile, move }): Lit => [
    held.count === 0 ? gripOf(t, move) : topOf(t, pile),
    pile === view.dropTarget.value ? 'selected' : 'target',
  ]);
  return view.dragged.value ? targets : [[held, 'selected'], ...targets];
}

const pointingAt = (t: Table, move: Move): Lit[] => [
  [gripOf(t, move), 'hint'],
  ...(gestureOf(move) === 'tap' ? [] : [[topOf(t, move.to), 'target'] as const]),
];

/** One outline a pile, round the longest run that can move. Take-backs and face-down cards would only be noise. */
function movable({ game, moves }: SeenTable, t: Table): Lit[] {
  const longest = new Map<number, number>();
  for (const move of moves) {
    const isNoise = move.rule.verb === 'turn' && game.variant.testsMemory;
    if (isNoise || game.piles[move.from]?.kind === 'foundation') continue;
    const grips =
      gestureOf(move) === 'pair' ? [topOf(t, move.from), topOf(t, move.to)] : [gripOf(t, move)];
    for (const { pile, count } of grips) longest.set(pile, Math.max(count, longest.get(pile) ?? 0));
  }
  return [...longest].map(([pile, count]) => [{ pile, count }, 'movable']);
}

/** A badge that has nothing to print outlines its pile instead. */
const flagged = ({ game }: SeenTable, t: Table): Lit[] =>
  game.piles.flatMap((_, pile): Lit[] => {
    const badge = badgeOf(game, t, pile);
    return badge && !badge.text && !badge.rank ? [[topOf(t, pile), 'selected']] : [];
  });

function lit(view: TableView, seen: SeenTable, t: Table): Lit[] {
  const { table, preferences } = view.session;
  const dragged = view.dragged.value;
  const held = dragged ?? table.selection.value;
  const suggested = table.suggestion.value?.move;
  const isPlaying = table.modeKind.value === 'play';
  // A lesson keeps pointing at the one target that it wants.
  if (suggested && (!held || !isPlaying)) {
    return pointingAt(t, suggested).flatMap(([grip, tone]): Lit[] =>
      held?.pile !== grip.pile ? [[grip, tone]] : dragged ? [] : [[grip, 'selected']],
    );
  }
  if (held) return whileHolding(view, seen, t, held);
  const hovered = view.hovered.value;
  return [
    ...flagged(seen, t),
    ...(preferences.settings.value.showMovable && isPlaying ? movable(seen, t) : []),
    ...(hovered ? [[hovered, 'hover'] as const] : []),
  ];
}

/** The outlines round selected, suggested and movable cards. */
export function highlightsOf(view: TableView): { rect: Rect; tone: Tone }[] {
  const [seen, t] = [view.seen.value, view.session.table.position.value];
  if (!seen || !t) return [];
  return lit(view, seen, t).flatMap(([{ pile, count }, tone]) => {
    const rect = outlineOf(seen.arrangement, seen.cards, pile, count);
    if (!rect) return [];
    const { card, berths } = seen.arrangement;
    const berth = berths.find((each) => each.pile === pile);
    const badge = berth && shownBadge(seen.game, t, berth);
    // An outline lies outside its rectangle, and would cover the words under the pile.
    const lift = badge?.text || badge?.rank ? card.width * OUTLINE_REACH : 0;
    return [{ rect: { ...rect, height: rect.height - lift }, tone }];
  });
}
