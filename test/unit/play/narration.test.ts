import { expect, test } from 'vitest';
import { legalMoves } from '../../../src/core/engine/moves';
import { withMoves } from '../../../src/core/play/history';
import { plainName } from '../../../src/core/play/move-name';
import { instruction, narrate } from '../../../src/core/play/narration';
import { tableOf } from '../../../src/core/play/play';
import { gaps } from '../../../src/games/gaps/rules';
import { guideFor } from '../../../src/games/guides';
import { paganini } from '../../../src/games/paganini/rules';
import { spider } from '../../../src/games/spider/rules';
import { solve } from '../../../src/solver/solve';
import { cardSign } from '../../../src/table/art/letters';
import { freshPlay } from '../../support/sample-plays';
import { say } from '../../support/words';

test('a finished suit is told as thirteen cards, the two that were joined among them', () => {
  let play = freshPlay('a', { variant: spider, number: 1 });
  const { game } = play;
  const verdict = solve(game, guideFor(game), tableOf(play), 100_000);
  const line = verdict.kind === 'winnable' ? verdict.line : [];
  for (const move of line.slice(0, -1)) play = withMoves(play, [move]).play;
  const last = line.at(-1)!;
  const story = narrate(game, tableOf(play), last, withMoves(play, [last]).stills);
  expect(say(story)).toContain('13 cards');
});

test.each([
  [gaps, 'Move the jack of hearts to the gap after the ten of hearts.', 'J♥ to the gap after 10♥'],
  [
    paganini,
    'Move the eight of hearts to the gap before the nine of hearts.',
    '8♥ to the gap before 9♥',
  ],
])('a gap is named by the card beside it, and not by its column', (variant, inWords, inSigns) => {
  const play = freshPlay('a', { variant, number: 5 });
  const [{ game }, t] = [play, tableOf(play)];
  const moves = legalMoves(game, t);
  const sign = (card: number) => cardSign(card, 'latin').slice(0, -1);
  expect(moves.map((move) => say(instruction(game, t, move)))).toContain(inWords);
  expect(moves.map((move) => say(plainName(game, t, move, sign)))).toContain(inSigns);
});
