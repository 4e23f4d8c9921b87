import type { Variant } from '../engine/variant';
import { base } from './base';
import { bayan } from './bayan';
import { clocks } from './clocks';
import { crossroads } from './crossroads';
import { herringbone } from './herringbone';
import { kerchief } from './kerchief';
import { klondike } from './klondike';
import { koko } from './koko';
import { maze } from './maze';
import { memory } from './memory';
import { monteCarlo } from './monte-carlo';
import { oldFriend } from './old-friend';
import { paganini } from './paganini';
import { paris } from './paris';
import { prisoner } from './prisoner';
import { pyramid } from './pyramid';
import { twoByTwo } from './two-by-two';

export const catalogue: readonly Variant[] = [
  klondike,
  base,
  bayan,
  clocks,
  crossroads,
  herringbone,
  kerchief,
  koko,
  maze,
  memory,
  monteCarlo,
  oldFriend,
  paganini,
  paris,
  prisoner,
  pyramid,
  twoByTwo,
];
