import type { Layouts } from '../engine/shape';
import type { Pile } from '../engine/table';
import { midway } from './plans';
import { column, favoured, fan, grid, row, spaced } from './shapes';

/**
 * Foundations down the middle, with half of the piles on each side. The wings fan outwards where
 * the screen is wide enough, and fold down in two tiers where it is not.
 */
export function wings(homes: readonly Pile[], piles: readonly Pile[], faceUp: number): Layouts {
  const left = piles.slice(0, piles.length / 2);
  const right = piles.slice(left.length);
  const middle = grid(homes, homes.length / left.length);
  const open = row(
    spaced(
      column(fan(left, { direction: 'left', faceUp })),
      middle,
      column(fan(right, { direction: 'right', faceUp })),
    ),
  );
  const down = { direction: 'down', faceUp } as const;
  const folded = row(spaced(grid(fan(left, down), 2), midway(middle), grid(fan(right, down), 2)));
  return { portrait: [favoured(open), folded], landscape: [open] };
}
