import type { Options } from '../../engine/options';
import type { Variant } from '../../engine/variant';

/** `#/play/base?step=1`. Without options, the player's own stand. */
export function gameHash(screen: 'play' | 'rules', { id }: Variant, options?: Options): string {
  const query = new URLSearchParams(options).toString();
  return `#/${screen}/${id}${query && `?${query}`}`;
}
