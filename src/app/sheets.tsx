import type { JSX } from 'preact';
import {
  AccessSheet,
  KeysSheet,
  MovesSheet,
  SummarySheet,
} from '../features/accessibility/access-sheets';
import type { Analysis } from '../features/analysis/analysis';
import type { Winnability } from '../features/analysis/winnability';
import { WonSheet } from '../features/endings/won-sheet';
import { MenuSheet } from '../features/menu/menu-sheet';
import { NewSheet } from '../features/menu/new-sheet';
import { NoticesSheet } from '../features/menu/notices-sheet';
import { OptionsSheet } from '../features/options/options-sheet';
import { HiddenSheet } from '../features/replay/hidden-stacks';
import { ShareSheet } from '../features/sharing/share-sheet';
import { TASK_SHEETS } from '../features/today/task-sheets';
import type { TableView } from '../table/table-view';

const SHEETS = {
  new: NewSheet,
  menu: MenuSheet,
  notices: NoticesSheet,
  access: AccessSheet,
  options: OptionsSheet,
  share: ShareSheet,
  keys: KeysSheet,
  summary: SummarySheet,
  moves: MovesSheet,
  hidden: HiddenSheet,
  won: WonSheet,
};

interface SheetsProps {
  readonly view: TableView;
  readonly analysis: Analysis;
  readonly winnability: Winnability;
}

/** Whichever sheet covers the table. */
export function Sheets(props: SheetsProps): JSX.Element | null {
  const { table, game } = props.view.session;
  const play = table.sheet.value && game.play.value;
  if (!play) return null;
  const Open = (play.deal.task ? { ...SHEETS, ...TASK_SHEETS } : SHEETS)[table.sheet.value];
  return <Open {...props} play={play} />;
}
