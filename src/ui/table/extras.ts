// What the table can do without until the first deal is on it.
import { effect } from '@preact/signals';
import { isWon } from '../../play/play';
import { isCelebrating, play, sheet } from '../../state/current';
import { onShortcut } from './shortcuts';

export { Sheets } from '../sheets/sheets';
export const Panels = (): null => null;
export const AsideBar = (): null => null;

addEventListener('keydown', onShortcut);

let wasCelebrating = isCelebrating.peek();
effect(() => {
  const current = play.peek();
  if (!isCelebrating.value && wasCelebrating && current && isWon(current)) sheet.value = 'won';
  wasCelebrating = isCelebrating.value;
});
