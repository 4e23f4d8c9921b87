import { expect, test } from 'vitest';
import { dealtTable } from '../../../src/core/engine/deal';
import { legalMoves, moveCode } from '../../../src/core/engine/moves';
import { setUpGame } from '../../../src/core/engine/variant';
import { respondToTap } from '../../../src/core/play/gestures';
import { gestureOf, gripOf } from '../../../src/core/play/grip';
import { tableOf } from '../../../src/core/play/play';
import { newInRule } from '../../../src/features/lessons/exercises';
import { freecell } from '../../../src/games/freecell/rules';
import { cases } from '../../support/depth';
import { lessonOf } from '../../support/lesson';
import { replay } from '../../support/replay';
import { freshPlay, wandered } from '../../support/sample-plays';
import { say } from '../../support/words';
import { sweptGames } from '../../support/swept-games';

const KEY_MOVES: Record<string, string[]> = {
  joker: ['Build on a joker'],
  parade: ['is loose', '“+5”'],
};

test.each(sweptGames)(
  'the lesson of $id is legal, short, and has every kind of move',
  (variant) => {
    const game = setUpGame(variant);
    const exercises = lessonOf(game);
    for (const { dealNumber, leadUp, move } of exercises) {
      const codes = [...leadUp, move].map((each) => moveCode(game, each));
      expect(replay(game, dealtTable(game, dealNumber), codes)).toBeDefined();
      if (gestureOf(move) !== 'tap') continue;
      // Where one tap does not do what the lesson asks, the lesson must say so.
      const t = replay(game, dealtTable(game, dealNumber), codes.slice(0, -1))!;
      const first = respondToTap(game, t, gripOf(t, move), undefined, 'move');
      if (first.selection) expect(say(move.rule.says)).toContain('tap it again');
      const made =
        first.move ?? respondToTap(game, t, gripOf(t, move), first.selection, 'move').move;
      expect(made?.rule).toBe(move.rule);
    }
    const says = exercises.map(({ move }) => say(move.rule.says)).join(' ');
    // However a rule is shared among the steps, each of its sentences is told.
    const told = say(exercises.map((each) => newInRule(exercises, each) ?? []));
    for (const { move } of exercises)
      for (const sentence of [move.rule.says].flat()) expect(told).toContain(say(sentence));
    for (const keyMove of KEY_MOVES[variant.id] ?? []) expect(says).toContain(keyMove);
    expect(exercises.length).toBeLessThanOrEqual(8);

    // Some rules, such as a second pass in a game of one, exist only to say no.
    const taught = exercises.map(({ move }) => say(move.rule.says));
    for (let seed = 1; seed <= cases(2, 20); seed++) {
      const play = wandered(freshPlay('a', { variant, number: seed }), 60, seed);
      const met = [
        ...play.steps.flatMap(({ moves }) => moves),
        ...legalMoves(play.game, tableOf(play)),
      ];
      expect(taught).toEqual(
        expect.arrayContaining([...new Set(met.map(({ rule }) => say(rule.says)))]),
      );
    }
  },
);

test('the room that a run needs is told in the step that moves one', () => {
  const exercises = lessonOf(setUpGame(freecell));
  const telling = exercises.filter((each) =>
    say(newInRule(exercises, each) ?? []).includes('if there is room'),
  );
  expect(telling.map(({ move }) => move.count > 1)).toEqual([true]);
});
