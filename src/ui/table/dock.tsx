import { computed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import type { Rect } from '../../layout/geometry';
import { glows } from '../../state/glows';
import { remark } from '../../state/notices';
import { arrangement, placed } from '../../state/stage';
import { Remark } from '../notice';

/** About the height of a remark, in pixels. */
const BAND = 96;
/** Covering a card that the words are about is far worse than covering any other. */
const LIT_WEIGHT = 100;

/** Words go to the end of the table where they cover less, and under the thumb if it is all one. */
const isHigh = computed(() => {
  const layout = arrangement.value;
  if (!layout || !remark.value) return false;
  const lean = ({ y, height }: Rect): number =>
    Number(y + height > layout.area.height - BAND) - Number(y < BAND);
  const lit = glows
    .peek()
    .reduce((sum, { rect, tone }) => sum + (tone === 'movable' ? 0 : LIT_WEIGHT * lean(rect)), 0);
  return placed.peek().reduce((sum, { visible }) => sum + (visible ? lean(visible) : 0), lit) > 0;
});

/** Remarks and offers, over the table. */
export function Dock({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return (
    <div class={isHigh.value ? 'dock high' : 'dock'}>
      <Remark />
      {children}
    </div>
  );
}
