import type { FunctionComponent, JSX } from 'preact';
import { route } from '../state/route';
import { Notices } from './notice';
import { TableScreen } from './table/table-screen';

/** The screens that cover the table, by the first word of their address. */
export const SCREENS: ReadonlyMap<string, FunctionComponent> = new Map<string, FunctionComponent>(
  [],
);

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
