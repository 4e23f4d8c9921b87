import { expect, test } from 'vitest';
import { setUpGame } from '../../../src/core/engine/variant';
import { fit } from '../../../src/core/layout/fit';
import { placeCards } from '../../../src/core/layout/place';
import { catalogue } from '../../../src/games/catalogue';
import { stopAfterKey, stopsOf } from '../../../src/table/mirror/stops';
import { randomPlay } from '../../../scripts/sheets/random-play';

const KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];
const AREAS = [
  { width: 360, height: 480 },
  { width: 760, height: 320 },
];

test.each(catalogue.map((variant) => [variant.id, variant] as const))(
  'the arrow keys reach every card and empty pile of %s',
  (_, variant) => {
    const game = setUpGame(variant);
    const tables = randomPlay(game, 617, 20);
    for (const area of AREAS) {
      const arrangement = fit(game, area);
      for (const t of [tables[0]!, tables.at(-1)!]) {
        const cards = placeCards(arrangement, t);
        const stops = stopsOf({ game, arrangement, cards, moves: [] }, t);
        const wanted = stops.filter(({ takesArrows }) => takesArrows);
        const reached = new Set(wanted.slice(0, 1));
        for (const stop of reached)
          for (const key of KEYS) reached.add(stopAfterKey(stops, stop, key) ?? stop);
        expect(wanted.filter((stop) => !reached.has(stop)).map(({ key }) => key)).toEqual([]);
      }
    }
  },
);
