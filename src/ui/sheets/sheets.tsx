import type { FunctionComponent, JSX } from 'preact';
import type { Play } from '../../play/play';
import { play, sheet } from '../../state/current';
import { ShareSheet } from '../records/share-sheet';
import { KeysSheet, MovesSheet, SummarySheet } from './access-sheets';
import { closeSheet } from './closing';
import { DealSheet } from './deal-sheet';
import { MenuSheet } from './menu-sheet';
import './sheets.css';
import { WonSheet } from './won-sheet';

const SHEETS: Record<NonNullable<typeof sheet.value>, FunctionComponent<{ play: Play }>> = {
  menu: MenuSheet,
  deal: DealSheet,
  share: (props) => <ShareSheet {...props} onClose={closeSheet} />,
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
