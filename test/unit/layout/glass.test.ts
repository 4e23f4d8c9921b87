import { describe, expect, test } from 'vitest';
import { translatorFor } from '../../../scripts/messages/read';
import { randomPlay } from '../../../scripts/sheets/random-play';
import { parseScreen } from '../../../scripts/sheets/screens';
import { type Tile, tileOf } from '../../../scripts/sheets/tile';
import { isFaceUp } from '../../../src/core/engine/card';
import { dealtTable } from '../../../src/core/engine/deal';
import { legalMoves, playMove } from '../../../src/core/engine/moves';
import { allOptionSets } from '../../../src/core/engine/options';
import { tableFrom } from '../../../src/core/engine/snapshot';
import { TrackedTable } from '../../../src/core/engine/tracked-table';
import { type Game, pilesOf, setUpGame } from '../../../src/core/engine/variant';
import { overlaps } from '../../../src/core/layout/geometry';
import { placeCards } from '../../../src/core/layout/place';
import { stripDepth } from '../../../src/core/layout/strips';
import { catalogue } from '../../../src/games/catalogue';
import { arrowBetween, clearOfPrint, marksOf } from '../../../src/table/hint-arrow';
import { cases } from '../../support/depth';
import { fitted, isInside } from '../../support/layouts';
import { withPile } from '../../support/placed';
import { english } from '../../support/words';

const SCREENS = ['360x640', '390x844', '844x390', '1024x768'];
const russian = translatorFor('ru');
const japanese = translatorFor('ja');

const gameOf = (id: string) => setUpGame(catalogue.find((variant) => variant.id === id)!);
const dealt = (game: Game) => TrackedTable.tracking(dealtTable(game, 617));
const onTallPhone = (game: Game, t: TrackedTable) =>
  tileOf(game, t, parseScreen('390x844'), english);

/** How much shows of each covered face-up card. */
const strips = ({ cards, card }: Tile) =>
  cards.flatMap((each, i) => (isFaceUp(each.card) ? (stripDepth(cards, i, card) ?? []) : []));

function badgeFaults({ badges, cards, card, places, area }: Tile) {
  const taken = [
    ...cards.map(({ x, y }) => ({ x, y, ...card })),
    ...places.map(({ rect }) => rect),
  ];
  return badges.flatMap(({ pile, rect, text, fontSize }) => {
    const others = badges.filter((other) => other.pile !== pile).map((other) => other.rect);
    if ([...taken, ...others].some((each) => overlaps(each, rect)))
      return `${text} covers something`;
    if (!isInside(rect, { ...area, width: area.width + 0.01 })) return `${text} is off the table`;
    return fontSize < 9 ? `${text} is ${fontSize.toFixed(1)} px` : [];
  });
}

test.each(catalogue)('$id keeps its badges on clear felt and its strips legible', (variant) => {
  const games = cases([undefined], allOptionSets(variant)).map((each) => setUpGame(variant, each));
  const found = games.flatMap((game) => {
    const positions = randomPlay(game, 617, 60).filter((_, i) => i % 30 === 0);
    return SCREENS.flatMap((screen) =>
      positions.flatMap((t) => {
        const tiles = [english, russian, japanese].map((say) =>
          tileOf(game, t, parseScreen(screen), say),
        );
        const thin = strips(tiles[0]!).filter((depth) => depth < 0.3 * tiles[0]!.card.width);
        const faults = [
          ...tiles.flatMap(badgeFaults),
          ...thin.map((depth) => `a ${depth} px strip`),
        ];
        return faults.map((fault) => `${screen}: ${fault}`);
      }),
    );
  });
  expect([...new Set(found)]).toEqual([]);
});

describe('at 390x844 a covered card shows', () => {
  test('40 px in a Klondike run of eight, on six face-down cards', () => {
    const game = gameOf('klondike');
    const shown = strips(onTallPhone(game, withPile(game, pilesOf(game, 'column')[6]!, 8, 6)));
    expect(shown).toHaveLength(7);
    expect(Math.min(...shown)).toBeGreaterThanOrEqual(40);
  });

  test('40 px in a fresh FreeCell', () => {
    const game = gameOf('freecell');
    const shown = strips(onTallPhone(game, dealt(game)));
    expect(shown).toHaveLength(44);
    expect(Math.min(...shown)).toBeGreaterThanOrEqual(40);
  });

  test('34 px in Spider after three deals, even in a column that has taken a run of eight', () => {
    const game = gameOf('spider');
    const t = dealt(game);
    for (let deals = 0; deals < 3; deals++)
      playMove(
        game,
        t,
        legalMoves(game, t).find(({ rule }) => rule.verb === 'deal')!,
      );
    const long = withPile(game, pilesOf(game, 'column')[0]!, 12, 5);
    const shown = [t, long].flatMap((each) => strips(onTallPhone(game, each)));
    expect(shown).toHaveLength(41);
    expect(Math.min(...shown)).toBeGreaterThanOrEqual(34);
  });
});

describe('large screens have the classic top row', () => {
  // These are classically laid in wings or a cross, with the foundations in the middle.
  const games = catalogue
    .filter(({ id }) => !['street', 'kings', 'well'].includes(id))
    .map((variant) => ({ id: variant.id, game: setUpGame(variant) }))
    .filter(({ game }) => pilesOf(game, 'foundation').length * pilesOf(game, 'column').length > 0);

  test.each(games)('in $id', ({ game }) => {
    for (const screen of ['820x1180', '1024x768', '1366x768', '1920x1080']) {
      const { slots } = fitted(game, screen);
      const slotsOf = (piles: readonly number[]) => piles.flatMap((pile) => slots[pile] ?? []);
      const [home] = slotsOf(pilesOf(game, 'foundation'));
      // Many cells may take a second row.
      for (const { x, y } of slotsOf([game.stock, ...pilesOf(game, 'cell').slice(0, 2)]))
        expect([y, x < home!.x], screen).toEqual([home!.y, true]);
      for (const { y } of slotsOf(pilesOf(game, 'column')))
        expect(y, screen).toBeGreaterThan(home!.y + home!.height);
    }
  });
});

describe('dimming', () => {
  const dimmedIn = (id: string, piles: Record<string, string>) => {
    const game = gameOf(id);
    const { cards, dimmed } = onTallPhone(game, TrackedTable.tracking(tableFrom(game, { piles })));
    return cards.filter((card) => dimmed.includes(card.id)).map(({ index }) => index);
  };

  test('marks what lies above a break of suit in Spider', () => {
    expect(dimmedIn('spider', { column1: 'ks 9S 8H 7S 6S' })).toEqual([1, 2]);
  });

  test('marks a card of the pyramid until both cards on it have gone', () => {
    expect(dimmedIn('pyramid', { place1: 'AS', place3: '3S' })).toHaveLength(1);
    expect(dimmedIn('pyramid', { place1: 'AS' })).toEqual([]);
  });

  test('leaves FreeCell alone, where whatever looks like a run is one', () => {
    expect(dimmedIn('freecell', { column1: 'KS 2H 7S 6H' })).toEqual([]);
  });
});

test('a hint’s arrow has its head on the target, from any pile to any other', () => {
  for (const id of ['klondike', 'spider', 'monte-carlo']) {
    const slots = fitted(gameOf(id), '390x844').slots.flatMap((slot) => slot ?? []);
    const astray = slots.flatMap((from) =>
      slots.filter((to) => {
        const head = arrowBetween(from, to).find(({ part }) => part === 'head');
        return to !== from && !(head && overlaps(to, { ...head, width: 1, height: 1 }));
      }),
    );
    expect(astray).toEqual([]);
  }
});

test('a hint’s dots pass between the indices of a fresh FreeCell', () => {
  const game = gameOf('freecell');
  const layout = fitted(game, '390x844');
  const cards = placeCards(layout, TrackedTable.tracking(dealtTable(game, 1)));
  const { width } = layout.card;
  const from = { ...cards.at(-1)!, ...layout.card };
  const whole = arrowBetween(from, layout.slots[pilesOf(game, 'foundation')[0]!]!);
  const onIndices = (parts: typeof whole) =>
    parts.filter(({ x, y }) =>
      cards.some((card) =>
        overlaps({ ...card, width, height: width * 0.4 }, { x, y, width: 1, height: 1 }),
      ),
    );
  const kept = clearOfPrint(whole, cards, [], width);
  expect(onIndices(whole).length).toBeGreaterThan(5);
  expect(onIndices(kept)).toEqual([]);
  expect(kept.length).toBeGreaterThan(whole.length / 3);
});

test('a hint’s dots keep off the words under the stock', () => {
  const game = gameOf('forty-thieves');
  const late = randomPlay(game, 617, 60).at(-1)!;
  const arrows = SCREENS.map((screen) => {
    const { badges, cards, card } = tileOf(game, late, parseScreen(screen), russian);
    const { slots } = fitted(game, screen);
    const words = badges.map(({ rect }) => rect);
    const from = slots[pilesOf(game, 'waste')[0]!]!;
    const whole = slots.flatMap((to) => (to && to !== from ? arrowBetween(from, to) : []));
    const onWords = (parts: typeof whole) =>
      parts.filter(
        ({ part, x, y }) =>
          part === 'dot' && words.some((rect) => overlaps(rect, { x, y, width: 1, height: 1 })),
      );
    return { whole: onWords(whole), kept: onWords(clearOfPrint(whole, cards, words, card.width)) };
  });
  expect(arrows.flatMap(({ whole }) => whole)).not.toEqual([]);
  expect(arrows.flatMap(({ kept }) => kept)).toEqual([]);
});

test.each(['gaps', 'paganini'])('a hint’s arrow covers no gap’s mark in %s', (id) => {
  const game = gameOf(id);
  const arrows = SCREENS.flatMap((screen) =>
    randomPlay(game, 5, 12).flatMap((t) => {
      const { places, cards, card } = tileOf(game, t, parseScreen(screen), russian);
      const { slots } = fitted(game, screen);
      const marks = marksOf(places, t);
      const reach = card.width * 0.08;
      const onMarks = (parts: ReturnType<typeof arrowBetween>) =>
        parts.filter(({ x, y }) =>
          marks.some((mark) =>
            overlaps(mark, { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach }),
          ),
        );
      return legalMoves(game, t)
        .filter(({ rule }) => rule.verb === 'build')
        .map((move) => {
          const [from, to] = [slots[move.from]!, slots[move.to]!];
          const kept = clearOfPrint(arrowBetween(from, to, marks), cards, marks, card.width);
          return { plain: onMarks(arrowBetween(from, to)), kept: onMarks(kept), head: kept[0] };
        });
    }),
  );
  expect(arrows.flatMap(({ plain }) => plain).map(({ part }) => part)).toContain('head');
  expect(arrows.flatMap(({ kept }) => kept)).toEqual([]);
  expect(arrows.filter(({ head }) => head?.part !== 'head')).toEqual([]);
});
