import type { Variant } from '../engine/variant';
import { base } from './base';
import { bayan } from './bayan';
import { carlton } from './carlton';
import { clocks } from './clocks';
import { crossroads } from './crossroads';
import { freecell } from './freecell';
import { herringbone } from './herringbone';
import { interchange } from './interchange';
import { joker } from './joker';
import { kerchief } from './kerchief';
import { kings } from './kings';
import { klondike } from './klondike';
import { koko } from './koko';
import { maze } from './maze';
import { memory } from './memory';
import { monteCarlo } from './monte-carlo';
import { oldFriend } from './old-friend';
import { paganini } from './paganini';
import { parade } from './parade';
import { paris } from './paris';
import { prisoner } from './prisoner';
import { pyramid } from './pyramid';
import { secret } from './secret';
import { sixies } from './sixies';
import { spider } from './spider';
import { street } from './street';
import { streets } from './streets';
import { three } from './three';
import { twoByTwo } from './two-by-two';
import { well } from './well';
import { wish } from './wish';

export const catalogue: readonly Variant[] = [
  klondike,
  spider,
  freecell,
  base,
  bayan,
  carlton,
  clocks,
  crossroads,
  herringbone,
  interchange,
  joker,
  kerchief,
  kings,
  koko,
  maze,
  memory,
  monteCarlo,
  oldFriend,
  paganini,
  parade,
  paris,
  prisoner,
  pyramid,
  secret,
  sixies,
  street,
  streets,
  three,
  twoByTwo,
  well,
  wish,
];

/** Undefined for a game that only a newer version has, whose results a backup may bring. */
export const variantWithId = (id: string): Variant | undefined =>
  catalogue.find((each) => each.id === id);
