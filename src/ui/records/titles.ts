import { formatNumber } from '../../engine/names';
import type { Variant } from '../../engine/variant';
import { optionLabels } from '../../manual/rules-page';
import type { Result } from '../../records/result';
import { catalogue } from '../../variants/catalogue';

/** Undefined for a game that only a newer version has, whose results a backup may bring. */
export const variantWithId = (id: string): Variant | undefined =>
  catalogue.find((each) => each.id === id);

export const titleOf = (id: string): string => variantWithId(id)?.title ?? id;

export const dealName = ({ day, number }: Result['deal']): string =>
  `${day ? 'Daily deal' : 'Deal'} ${formatNumber(number)}`;

export function rulesOf({ variant: id, options }: Result): string {
  const variant = variantWithId(id);
  return (variant && optionLabels(variant, options).join(', ')) || 'Standard rules';
}
