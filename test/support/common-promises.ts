import { expect } from 'vitest';
import { faceOf, isFaceDown, rankOf, suitOf } from '../../src/core/engine/card';
import { afterMove, legalMoves, moveCode } from '../../src/core/engine/moves';
import { seededRandom, shuffled } from '../../src/core/engine/random';
import type { Move } from '../../src/core/engine/rule';
import type { Table } from '../../src/core/engine/table';
import type { Game } from '../../src/core/engine/variant';
import { fit } from '../../src/core/layout/fit';
import { outlineOf } from '../../src/core/layout/outline';
import { placeCards } from '../../src/core/layout/place';
import { centreOf, dropTargetOf, gripAt, type SeenTable } from '../../src/core/play/aim';
import { rulesPage } from '../../src/features/rules/rules-page';
import { finishingMoves } from '../../src/core/play/automatic';
import { respondToDrop, respondToTap } from '../../src/core/play/gestures';
import { destinations, gestureOf, type Grip, gripOf, leadDepth } from '../../src/core/play/grip';
import { redone, undone, withMoves } from '../../src/core/play/history';
import { everyCard } from '../../src/core/engine/tracked-table';
import { instruction, narrate } from '../../src/core/play/narration';
import { isWon, nextStep, type Play, stepAt, tableOf } from '../../src/core/play/play';
import { restoredPlay, savedForm } from '../../src/core/play/saved';
import { reasonFor } from '../../src/solver/advice/reason';
import { english, say } from './words';

const SMALL_PHONE = { width: 360, height: 532 };

const codesAt = (game: Game, t: Table) => legalMoves(game, t).map((move) => moveCode(game, move));
const stepsOf = (play: Play) => [play.origin, ...play.steps];

function cardsAreConserved(play: Play) {
  const deck = play.game.deck.toSorted().join();
  const faces = new Map(everyCard(play.origin.table).map(({ id, card }) => [id, faceOf(card)]));
  for (const { table } of stepsOf(play)) {
    const cards = everyCard(table);
    expect(
      cards
        .map(({ card }) => faceOf(card))
        .sort()
        .join(),
    ).toBe(deck);
    expect(cards.filter(({ id, card }) => faces.get(id) !== faceOf(card))).toEqual([]);
    expect(new Set(cards.map(({ id }) => id)).size).toBe(cards.length);
  }
}

function historyIsExact(play: Play) {
  const facts = (each: Play) =>
    stepsOf(each).map(({ table, points, codes }) => [table.key(), points, codes]);
  const halfway = Math.floor(play.cursor / 2);
  let back = play;
  if (!isWon(play)) for (let i = play.cursor; i > halfway; i--) back = undone(back);
  const { play: loaded, lostUndo } = restoredPlay(
    play.game.variant,
    structuredClone(savedForm(back)),
  )!;
  expect([lostUndo, loaded.cursor, loaded.seen]).toEqual([false, back.cursor, play.seen]);
  expect(facts(loaded)).toEqual(facts(play));
  let forward = loaded;
  for (let i = loaded.cursor; i < play.cursor; i++) forward = redone(forward);
  expect(tableOf(forward).key()).toBe(tableOf(play).key());
}

function hiddenCardsDecideNothing(play: Play, seed: number) {
  const { game } = play;
  for (const { table } of stepsOf(play)) {
    const other = table.clone();
    const offsets = everyCard(table).flatMap(({ card, pile, index }) =>
      isFaceDown(card) ? [table.start(pile) + index] : [],
    );
    shuffled(offsets, seededRandom(seed)).forEach(
      (from, i) => (other.bytes[offsets[i]!] = table.bytes[from]!),
    );
    expect(codesAt(game, other)).toEqual(codesAt(game, table));
  }
}

/** Touches the screen where the move's cards lie, and returns what each way of making it comes to. */
function gesturesFor(view: SeenTable, t: Table, move: Move) {
  const { game, arrangement, cards } = view;
  const touch = (pile: number, depth = 0) => {
    const card = cards.find(
      (each) => each.pile === pile && each.index === t.size(pile) - 1 - depth,
    );
    return gripAt(view, centreOf((card ? card.visible : arrangement.slots[pile])!))!;
  };
  const held = touch(move.from, leadDepth(game, gripOf(t, move)));
  const first = respondToTap(game, t, held, undefined, 'select');
  if (gestureOf(move) === 'tap' && first.move?.rule === move.rule) return [first.move];
  if (gestureOf(move) === 'tap' && first.selection)
    return [respondToTap(game, t, held, held, 'select').move];

  const start = outlineOf(
    arrangement,
    cards.filter(({ index }) => index === t.size(held.pile) - held.count),
    held.pile,
  )!;
  const legal = destinations(legalMoves(game, t), t, held).map(({ pile }) => pile);
  const now = outlineOf(arrangement, cards, move.to, 1)!;
  const onto = dropTargetOf(view, legal, { from: held.pile, start, now, velocity: { x: 0, y: 0 } });
  const dropped = respondToDrop(game, t, held, onto!).move;
  if (gestureOf(move) === 'tap') return [dropped];
  return [dropped, respondToTap(game, t, touch(move.to), first.selection, 'select').move];
}

function everyMoveHasAGesture(play: Play) {
  const { game } = play;
  const arrangement = fit(game, SMALL_PHONE);
  for (const { table } of stepsOf(play).filter((_, i) => i % 5 === 0)) {
    const view = {
      game,
      arrangement,
      cards: placeCards(arrangement, table),
      moves: legalMoves(game, table),
    };
    const codes = codesAt(game, table);
    expect(new Set(codes).size).toBe(codes.length);
    for (const move of legalMoves(game, table)) {
      const made = gesturesFor(view, table, move).map((each) => each && moveCode(game, each));
      expect(new Set(made)).toEqual(new Set([moveCode(game, move)]));
    }
  }
}

function noCycleGainsPoints(play: Play) {
  const { game } = play;
  const { scoring } = game;
  if (!scoring) return;
  const best = new Map<string, number>();
  for (const step of stepsOf(play)) {
    const score = (points: number) => scoring.shown(points, 0, false);
    expect(score(step.points)).toBeLessThanOrEqual(best.get(step.table.key()) ?? Infinity);
    best.set(step.table.key(), score(step.points));
    // Random play seldom comes back, so every there-and-back is tried as well.
    for (const there of legalMoves(game, step.table)) {
      for (const back of legalMoves(game, afterMove(game, step.table, there))) {
        if (back.from !== there.to || back.to !== there.from) continue;
        const round = nextStep(game, step, [there, back]).step;
        if (round.table.key() === step.table.key())
          expect(score(round.points)).toBeLessThanOrEqual(score(step.points));
      }
    }
  }
}

function everyMoveIsPutInWords(play: Play) {
  const sentences = /^[A-Z][^]*\.$/;
  play.steps.forEach(({ moves }, i) => {
    const before = stepAt(play, i);
    const { stills } = nextStep(play.game, before, moves);
    const words = [
      instruction(play.game, before.table, moves[0]!),
      narrate(play.game, before.table, moves[0]!, stills),
    ].map(say);
    for (const said of words) expect(said).toMatch(sentences);
    if (!play.game.deck.some((card) => card % 16 === 14))
      expect(words.join()).not.toContain('joker');
  });
}

/** Moves that read alike must come to the same thing, or the list of legal moves would drop one. */
function movesAreToldApart(play: Play) {
  const { game } = play;
  const t = tableOf(play);
  const effects = new Map<string, string>();
  for (const move of legalMoves(game, t)) {
    const words = say(instruction(game, t, move));
    const isAnyHome = game.piles[move.to]?.kind === 'foundation';
    const effect =
      move.rule.verb === 'deal'
        ? afterMove(game, t, move).key()
        : [move.from, move.count, isAnyHome || move.to].join();
    expect(effects.get(words) ?? effect, words).toBe(effect);
    effects.set(words, effect);
  }
}

/** The card goes home after every lower one of its suit, so no card is left to lie on it. */
function isNeededByNone(game: Game, t: Table, { from, to }: Move) {
  const card = t.top(from);
  const inPlay = game.piles.flatMap(({ kind }, pile) =>
    kind === 'foundation' ? [] : t.cards(pile),
  );
  return (
    game.piles[to]?.kind === 'foundation' &&
    !inPlay.some((other) => suitOf(other) === suitOf(card) && rankOf(other) < rankOf(card))
  );
}

/** A tap that passes over a card that would take this one must leave that move open, or do no harm. */
function tapsGiveUpNoRival(play: Play) {
  const { game } = play;
  for (const { table: t } of stepsOf(play).filter((_, i) => i % 2 === 0)) {
    const moves = legalMoves(game, t).filter((move) => gestureOf(move) === 'carry');
    for (const rival of moves.filter(({ to }) => !t.isEmpty(to))) {
      const { move } = respondToTap(game, t, gripOf(t, rival), undefined, 'move');
      if (!move || move.to === rival.to || game.safe?.(t, move)) continue;
      if (game.obvious?.(t, move) && isNeededByNone(game, t, move)) continue;
      // Two foundations or bases that want the same card are no choice.
      const isTwin = move.rule === rival.rule && game.piles[rival.to]?.kind !== 'column';
      if (isTwin && rankOf(t.top(move.to)) === rankOf(t.top(rival.to))) continue;
      expect(codesAt(game, afterMove(game, t, move)), moveCode(game, move)).toContain(
        moveCode(game, { ...rival, from: move.to }),
      );
    }
  }
}

const topsOf = (t: Table): Grip[] =>
  Array.from({ length: t.pileCount }, (_, pile) => ({ pile, count: Math.min(1, t.size(pile)) }));

function selectionsMakeOnlyTheirOwnMoves(play: Play) {
  const { game } = play;
  for (const { table: t } of stepsOf(play).filter((_, i) => i % 10 === 0)) {
    const first = legalMoves(game, t).find((move) => gestureOf(move) !== 'tap');
    if (!first) continue;
    const held = gripOf(t, first);
    const strays = topsOf(t)
      .flatMap((tapped) => respondToTap(game, t, tapped, held, 'select').move ?? [])
      .filter(
        (move) => move.from !== held.pile && !(gestureOf(move) === 'pair' && move.to === held.pile),
      );
    expect(strays.map((move) => moveCode(game, move))).toEqual([]);
  }
}

function wordsNameOnlyPilesThatAreThere(play: Play) {
  const { game } = play;
  const { slots } = fit(game, SMALL_PHONE);
  const shown = game.piles
    .filter((_, pile) => slots[pile])
    .map(({ label }) => say(label).toLowerCase())
    .join();
  const absent = ['stock', 'waste', 'foundation'].filter((word) => !shown.includes(word));
  const t = tableOf(play);
  const tops = topsOf(t).filter(({ pile }) => slots[pile]);
  const words = [
    ...rulesPage(game, english).rules.flatMap(({ points }) => points),
    ...tops.map((grip) => respondToTap(game, t, grip, undefined, 'move').refusal),
    ...play.steps.flatMap(({ moves, codes }, i) => {
      const before = stepAt(play, i);
      const { stills } = nextStep(game, before, moves);
      return [
        instruction(game, before.table, moves[0]!),
        narrate(game, before.table, moves[0]!, stills),
        game.variant.hasNoChoices ? [] : reasonFor(game, before.table, codes),
      ];
    }),
  ].map(say);
  expect(words.filter((said) => absent.some((word) => said.includes(word)))).toEqual([]);
}

function finishWins(play: Play) {
  const moves = finishingMoves(play.game, tableOf(play));
  if (moves) expect(isWon(withMoves(play, moves).play)).toBe(true);
}

/** What holds along any play of any game. */
export function keepsCommonPromises(play: Play, seed: number) {
  cardsAreConserved(play);
  historyIsExact(play);
  hiddenCardsDecideNothing(play, seed);
  everyMoveHasAGesture(play);
  noCycleGainsPoints(play);
  everyMoveIsPutInWords(play);
  movesAreToldApart(play);
  finishWins(play);
  tapsGiveUpNoRival(play);
  selectionsMakeOnlyTheirOwnMoves(play);
  wordsNameOnlyPilesThatAreThere(play);
}
