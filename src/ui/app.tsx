import type { FunctionComponent, JSX } from 'preact';
import { route } from '../state/route';
import { lazy } from './lazy';
import { Notices } from './notice';
import { TableScreen } from './table/table-screen';

const screens = (): Promise<typeof import('./screens/screens')> => import('./screens/screens');

/** The screens that cover the table, by the first word of their address. */
export const SCREENS: ReadonlyMap<string, FunctionComponent> = new Map<string, FunctionComponent>([
  ['games', lazy(async () => (await screens()).CatalogueScreen)],
  ['rules', lazy(async () => (await screens()).RulesScreen)],
  ['settings', lazy(async () => (await screens()).SettingsScreen)],
  ['about', lazy(async () => (await screens()).AboutScreen)],
  ['stats', lazy(async () => (await import('./records/stats-screen')).StatsScreen)],
  ['daily', lazy(async () => (await import('./records/daily-screen')).DailyScreen)],
]);

export function App(): JSX.Element {
  const Screen = SCREENS.get(route.value.screen);
  return (
    <>
      <TableScreen />
      {Screen && <Screen />}
      <Notices />
    </>
  );
}
