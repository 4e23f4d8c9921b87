import type { FunctionComponent, JSX } from 'preact';
import type { Play } from '../../play/play';
import { play, sheet } from '../../state/current';
import { KeysSheet, MovesSheet, SummarySheet } from './access-sheets';
import { DealSheet } from './deal-sheet';
import { MenuSheet } from './menu-sheet';
import './sheets.css';
import { WonSheet } from './won-sheet';

const SHEETS: Record<NonNullable<typeof sheet.value>, FunctionComponent<{ play: Play }>> = {
  menu: MenuSheet,
  deal: DealSheet,
  share: MenuSheet,
  keys: KeysSheet,
  summary: SummarySheet,
  moves: MovesSheet,
  won: WonSheet,
};

export function Sheets(): JSX.Element | null {
  if (!sheet.value || !play.value) return null;
  const Open = SHEETS[sheet.value];
  return <Open play={play.value} />;
}
