import { expect, test } from 'vitest';
import {
  allOptionSets,
  checkedOptions,
  completeOptions,
  type Options,
} from '../../../src/core/engine/options';
import { catalogue } from '../../../src/games/catalogue';
import { say } from '../../support/words';

test('ten games have original rules', () => {
  const originals = catalogue.flatMap((variant) =>
    variant.original ? [[variant.id, variant.original(completeOptions(variant, {}))] as const] : [],
  );
  expect(Object.fromEntries(originals)).toEqual({
    klondike: { spaces: 'open' },
    freecell: { runs: 'space' },
    spider: { suits: '2', alternating: 'on' },
    pyramid: { clear: 'all', passes: '1', overlap: 'off' },
    paganini: { redeals: '0' },
    herringbone: { dealt: 'on' },
    crossroads: { compulsory: 'on' },
    maze: { grace: 'off', continuous: 'on' },
    paris: { turning: 'on' },
    joker: { anywhere: 'on' },
  });
});

test.for(catalogue.filter((variant) => variant.original !== undefined))(
  'those of $id go with any other options',
  (variant) => {
    for (const options of allOptionSets(variant)) {
      const original = { ...options, ...variant.original?.(options) } as Options;
      expect(checkedOptions(variant, original)).toEqual(original);
    }
  },
);

test('no option is called Traditional', () => {
  const words = catalogue
    .flatMap(({ options }) => Object.values(options))
    .flatMap(({ label, says, choices }) => [label, says, ...choices.map((each) => each.label)]);
  expect(say(words)).not.toMatch(/traditional/i);
});
