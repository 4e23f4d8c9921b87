import { attempt } from '../../src/core/engine/message';
import { setUpGame } from '../../src/core/engine/variant';
import { freecell } from '../../src/games/freecell/rules';
import { LONGEST_LINK } from '../../src/records/links';
import { percentile, rounded, type Row } from './row';

/** Pieces of a layout, which a careless pattern would read again from each character. */
const UNITS = ['sa', '♠a', 'd', 'дs', '♠ ', 'a ', ' ', '\n', 'h-', ': ', '1', 'kk\n', '-'];
const ROUNDS = 5;

function slowestRefusal(length: number): number {
  const { pasting } = setUpGame(freecell);
  if (!pasting) throw new Error('FreeCell reads no layouts.');
  const medians = UNITS.map((unit) => {
    const text = `AS 2S 3S\n${unit.repeat(length / unit.length)}x 4S`;
    const times = Array.from({ length: ROUNDS }, () => {
      const began = performance.now();
      pasting.isLayout(text);
      attempt(() => pasting.codeOf(text));
      return performance.now() - began;
    });
    return percentile(times, 0.5);
  });
  return Math.max(...medians);
}

export function measurePaste(): Row[] {
  const [longest, tenfold] = [slowestRefusal(LONGEST_LINK), slowestRefusal(10 * LONGEST_LINK)];
  return [
    {
      what: 'A pasted text ten times as long, time ratio',
      figure: tenfold / longest,
      limit: 20,
      note: `${rounded(longest)} ms for the longest that the field takes, in Node`,
    },
  ];
}
