import type { Variant } from '../engine/variant';
import { klondike } from './klondike';

export const catalogue: readonly Variant[] = [klondike];
