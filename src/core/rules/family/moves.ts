import { KING } from '../../engine/card';
import { msg, type Text } from '../../engine/message';
import type { Rule } from '../../engine/rule';
import type { Pile, Table } from '../../engine/table';
import { build, buildFinalFoundations, type Limit, ownSuitFirst, runLength } from '../build';
import { fillCells, spacesIn } from '../cells';
import { WHOLE_SUIT_MARK } from '../whole-suits';
import type { Description } from './description';
import { listed, type Piles } from './piles';
import { type Ranking, rankingOf, wrappingText } from './ranking';

/** The rules that carry cards, in the order that a tap prefers them. */
export interface Carrying {
  /** There is none where whole suits leave. */
  readonly goHome: Rule | undefined;
  readonly betweenColumns: Rule;
  readonly others: readonly Rule[];
}

/** What lets a run move card by card, if anything does. */
function roomIn({ cells, spaces }: Description): 'cells' | 'columns' | 'both' | undefined {
  if (spaces === 'any') return cells > 0 ? 'both' : 'columns';
  return cells > 0 ? 'cells' : undefined;
}

function limitOf(
  game: Description,
  { cells, columns }: Piles,
  { run }: Ranking,
): Limit | undefined {
  if (game.moves === 'whole-run') {
    return {
      least: (t, from) => Math.max(1, runLength(t, from, run)),
      most: () => Infinity,
      says: () => msg('family.moves.whole-run'),
    };
  }
  const room = roomIn(game);
  if (game.moves !== 'card' || !room) return undefined;
  return {
    most: (t, to) => (spacesIn(t, cells) + 1) << (room === 'cells' ? 0 : spacesIn(t, columns, to)),
    says: (count) => [msg('family.noRoom', { count }), msg(`family.room.${room}`)],
  };
}

function betweenColumns(game: Description, piles: Piles, ranking: Ranking): Rule {
  const { columns, homes } = piles;
  const { onColumn, onSpace, run } = ranking;
  const room = game.moves === 'card' ? roomIn(game) : undefined;
  const saysOfRuns = room && msg(`family.room.${room}`);
  const isHome = (pile: Pile): boolean =>
    game.foundations === 'whole-suits' && homes.includes(pile);
  return build({
    from: columns,
    to: columns,
    on: onColumn,
    onEmpty: onSpace,
    run: game.moves === 'card' && !room ? undefined : run,
    limit: limitOf(game, piles, ranking),
    says: [
      msg(`family.building.${game.building}`),
      wrappingText(game),
      msg(`family.moves.${game.moves}`),
      saysOfRuns ?? [],
      onSpace?.says ?? msg('build.noSpaces'),
    ].flat(),
    saysOfRuns,
    // Its own suit first, and among equals the longest run that the cards would extend.
    prefer:
      game.moves === 'suited-run'
        ? (t, move): number => KING * ownSuitFirst(t, move) + runLength(t, move.to, run)
        : undefined,
    refusal: (_, { from, to }) =>
      isHome(from) || isHome(to ?? from) ? msg('family.suitLeaves') : undefined,
    mark: (_, pile) => (isHome(pile) ? WHOLE_SUIT_MARK : undefined),
  });
}

export function carrying(game: Description, piles: Piles): Carrying {
  const { columns, homes, cells, base } = piles;
  const [waste, reserve] = [listed(piles.waste), listed(piles.reserve)];
  const inPlay = [...waste, ...reserve, ...columns];

  /** Where the deal decides the first rank, the rule for that rank answers. */
  function ranked(ruleFor: (ranking: Ranking) => Rule): Rule {
    const usual = ruleFor(rankingOf(game));
    if (base === undefined) return usual;
    const rules = Array.from({ length: KING }, (_, i) => ruleFor(rankingOf(game, i + 1)));
    const at = (t: Table): Rule => rules[t.counter(base) - 1] ?? usual;
    return {
      ...usual,
      offer(t, offer): void {
        at(t).offer(t, offer);
      },
      refusal: (t, attempt) => at(t).refusal?.(t, attempt),
      prefer: (t, move) => at(t).prefer?.(t, move) ?? 0,
      mark: (t, pile) => at(t).mark?.(t, pile),
    };
  }

  function ontoColumns(from: readonly Pile[], says: Text): Rule[] {
    const ruleFor = ({ onColumn, onSpace }: Ranking): Rule =>
      build({ from, to: columns, on: onColumn, onEmpty: onSpace, says });
    return from.length > 0 ? [ranked(ruleFor)] : [];
  }

  const goHome = ({ onFoundation, startsFoundation }: Ranking): Rule =>
    buildFinalFoundations([...cells, ...inPlay], homes, {
      on: onFoundation,
      onEmpty: startsFoundation,
      ...(base !== undefined && { says: msg('family.foundations') }),
      ...(game.takeBack && { refusal: undefined }),
    });

  return {
    goHome: game.foundations === 'whole-suits' ? undefined : ranked(goHome),
    betweenColumns: ranked((ranking) => betweenColumns(game, piles, ranking)),
    others: [
      ...ontoColumns(waste, msg('build.fromWaste')),
      ...ontoColumns(reserve, msg('family.fromReserve')),
      ...ontoColumns(cells, msg('cells.toColumn')),
      ...(cells.length > 0 ? [fillCells(inPlay, cells)] : []),
      ...ontoColumns(game.takeBack ? homes : [], msg('family.takeBack')),
    ],
  };
}
