import { describe, expect, test } from 'vitest';
import { translatorFor } from '../../../scripts/messages/read';
import type { Caption } from '../../../src/core/engine/board';
import { isFaceUp } from '../../../src/core/engine/card';
import type { Text } from '../../../src/core/engine/message';
import { legalMoves } from '../../../src/core/engine/moves';
import { allOptionSets } from '../../../src/core/engine/options';
import { seededRandom, shuffled } from '../../../src/core/engine/random';
import type { Table } from '../../../src/core/engine/table';
import type { Game } from '../../../src/core/engine/variant';
import { badgeOf, cardLabel, markOf, pileSummary } from '../../../src/core/play/labels';
import { respondToDrop, respondToTap } from '../../../src/core/play/gestures';
import { instruction, narrate } from '../../../src/core/play/narration';
import { nextStep, type Play, stepAt } from '../../../src/core/play/play';
import { rulesPage } from '../../../src/features/rules/rules-page';
import { catalogue } from '../../../src/games/catalogue';
import { LANGUAGE_CODES } from '../../../src/i18n/languages';
import type { Translator } from '../../../src/i18n/translator';
import { reasonFor } from '../../../src/solver/advice/reason';
import { captionText } from '../../../src/table/caption';
import { cases } from '../../support/depth';
import { freshPlay, wandered } from '../../support/sample-plays';

const MOVES = cases(40, 200);
/** The table is described, and wrong moves are tried, once in this many moves. */
const LOOK_EVERY = cases(20, 4);

const translators = LANGUAGE_CODES.map((language) => [language, translatorFor(language)] as const);

function textsOfTable(game: Game, t: Table, seed: number): Text[] {
  const piles = game.piles.map((_, pile) => pile);
  const random = seededRandom(seed);
  return piles.flatMap((pile) => {
    const grips = [...new Set([Math.min(1, t.size(pile)), t.size(pile)])].map((count) => ({
      pile,
      count,
    }));
    const targets = shuffled(
      piles.filter((other) => other !== pile),
      random,
    ).slice(0, 1);
    const responses = grips.flatMap((grip) => [
      respondToTap(game, t, grip, undefined, 'move'),
      ...(grip.count > 0 ? targets.map((to) => respondToDrop(game, t, grip, to)) : []),
    ]);
    return [
      pileSummary(game, t, pile),
      ...(isFaceUp(t.top(pile)) ? [cardLabel(game, t, pile, t.size(pile) - 1)] : []),
      ...responses.flatMap(({ refusal }) => (refusal ? [refusal] : [])),
      ...legalMoves(game, t)
        .filter(({ from }) => from === pile)
        .slice(0, 2)
        .map((move) => instruction(game, t, move)),
    ];
  });
}

const captionsOf = (game: Game, t: Table): Caption[] =>
  game.piles
    .flatMap((_, pile) => [markOf(game, t, pile) ?? {}, badgeOf(game, t, pile) ?? {}])
    .filter(({ rank, cards, text }: Caption) => rank ?? cards ?? text);

function wordsOfPlay(play: Play, seed: number) {
  const { game, steps } = play;
  const codes = steps.flatMap((step) => step.codes.slice(0, 1));
  const tables = steps.flatMap((_, i) => (i % LOOK_EVERY === 0 ? [stepAt(play, i).table] : []));
  const texts = [
    ...tables.flatMap((t, i) => textsOfTable(game, t, seed + i)),
    ...steps.flatMap(({ moves }, i) => {
      const before = stepAt(play, i);
      return [
        instruction(game, before.table, moves[0]!),
        narrate(game, before.table, moves[0]!, nextStep(game, before, moves).stills),
        reasonFor(game, before.table, codes.slice(i, i + 4)),
      ];
    }),
  ];
  return { texts, captions: tables.flatMap((t) => captionsOf(game, t)) };
}

function textsOfRules(game: Game, t: Translator): Text[] {
  const { title, options } = game.variant;
  const { traits, aim, deal, rules, background } = rulesPage(game, t);
  return [
    title,
    ...traits,
    aim,
    deal,
    game.text.lost ?? aim,
    ...[...rules, ...background].flatMap(({ heading, points }) => [heading, ...points]),
    ...Object.values(options).flatMap(({ label, says, choices }) => [
      label,
      says,
      ...choices.map((choice) => choice.label),
    ]),
  ];
}

/** Shows where a value is missing: as a gap between spaces, before a stop or at either end. */
const UNFINISHED = /^$|[{}#]|undefined|NaN|\[object| {2}| [.,:;]|^[ .,:;]| $|«»/;
const PRODUCTS = ['Microsoft', 'FreeCell Pro'];

describe.each(catalogue)('$id', (variant) => {
  test('is worded whole in every language, under every set of options', () => {
    const names = [...PRODUCTS, ...variant.otherNames].sort((a, b) => b.length - a.length);
    const hasLatin = (text: string) =>
      /[a-z]/i.test(names.reduce((rest, name) => rest.replaceAll(name, ''), text));

    allOptionSets(variant).forEach((options, i) => {
      const play = wandered(freshPlay('a', { variant, options, number: i + 1 }), MOVES, i);
      const { texts, captions } = wordsOfPlay(play, i);
      // In the quick run, the sets of options after the first share the languages out.
      for (const [language, t] of cases(
        i === 0 ? translators : translators.filter((_, k) => k === i % translators.length),
        translators,
      )) {
        const said = [
          ...[...texts, ...textsOfRules(play.game, t)].map((text) => t(text)),
          ...captions.map((caption) => captionText(t, 'russian', caption)),
        ];
        expect(said.filter((text) => UNFINISHED.test(text))).toEqual([]);
        if (language === 'ru') expect(said.filter(hasLatin)).toEqual([]);
      }
    });
  });
});
