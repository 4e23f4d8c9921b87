import { expect, test } from 'vitest';
import { graphTitle, outlookHere } from '../../../src/features/replay/timeline';
import type { ReplayMode } from '../../../src/session/table-state';
import { say } from '../../support/words';

const chances = [
  { at: 0, isLost: false },
  { at: 2, isLost: false, outlook: 0.7 },
  { at: 4, isLost: false },
  { at: 6, isLost: true },
];

test.each([
  [1, 'Chances unclear', 'Your chances here are unclear.'],
  [2, 'Your chances', 'Your chances look good.'],
  [4, 'Chances unclear', 'Your chances here are unclear.'],
  [6, 'Your chances', 'The game cannot be won from here.'],
])('after %i moves the graph’s title agrees with what is read out', (cursor, title, words) => {
  const mode = { chances, play: { cursor } } as unknown as ReplayMode;
  expect([say(graphTitle(chances, cursor)), say(outlookHere(mode))]).toEqual([title, words]);
});
