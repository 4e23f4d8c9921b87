// What the table can do without until the first deal is on it.
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Analysis } from '../features/analysis/analysis';
import { startBackgroundWork } from '../features/analysis/background';
import { giveWayToPlayer } from '../features/analysis/give-way';
import { LiveVerdict } from '../features/analysis/live-verdict';
import { Winnability } from '../features/analysis/winnability';
import { followPar } from '../features/achievements/par';
import { followEndings } from '../features/endings/endings';
import { promptForRedeal } from '../features/endings/redeal-prompt';
import { Hints } from '../features/hints/hints';
import { keepRecordsSafe } from '../features/install/keep-records';
import { introduceGames } from '../features/lessons/introductions';
import { LessonBar } from '../features/lessons/lesson-bar';
import { followPhotos } from '../features/photo/photos';
import { Backdrop } from '../features/photo/table-photo';
import { explainWrongTries } from '../features/puzzles/wrong-try';
import { runReplays } from '../features/replay/replay';
import { ReplayBar } from '../features/replay/replay-bar';
import { TodayAtTable } from '../features/today/at-table';
import type { Catalogues } from '../i18n/catalogues';
import { nextTask } from '../platform/clock';
import { drawHintArrows } from '../table/hint-arrow';
import { keepFocusAtTable } from '../table/input/keep-focus';
import { followMouse } from '../table/input/mouse';
import { warnOfSecondTap } from '../table/input/second-tap';
import type { TableExtras } from '../table/table-screen';
import type { TableView } from '../table/table-view';
import { useSession } from '../ui/use-session';
import { Sheets } from './sheets';

export interface Features {
  readonly extras: TableExtras;
  readonly hints: Hints;
}

function ModeBar(): JSX.Element | null {
  const { router, table } = useSession();
  // A replay from another screen has its own address, so Back already leaves it.
  useLayoutEffect(() => {
    const isOverTable = router.route.peek().screen === 'play';
    return isOverTable ? router.takeBack(table.returnToPlay.bind(table)) : undefined;
  }, []);
  const mode = table.mode.value;
  if (mode.kind === 'play') return null;
  return mode.kind === 'lesson' ? <LessonBar mode={mode} /> : <ReplayBar mode={mode} />;
}

export async function startFeatures(view: TableView, catalogues: Catalogues): Promise<Features> {
  const { session } = view;
  const analysis = new Analysis(session);
  const winnability = new Winnability(analysis);
  followEndings(view, analysis, winnability);
  followPar(view.session);
  keepFocusAtTable(session);
  followMouse(view);
  warnOfSecondTap(session);
  drawHintArrows(view, catalogues.translator);
  giveWayToPlayer(session, view.isStill);
  startBackgroundWork(analysis);
  // A game's introduction lays the page out.
  await nextTask();
  introduceGames(analysis);
  promptForRedeal(session, winnability);
  explainWrongTries(analysis);
  runReplays(session);
  followPhotos(session);
  keepRecordsSafe(session);
  return {
    hints: new Hints(analysis, winnability),
    extras: {
      backdrop: (
        <>
          <Backdrop />
          <TodayAtTable />
        </>
      ),
      status: <LiveVerdict winnability={winnability} />,
      modeBar: <ModeBar />,
      sheets: <Sheets view={view} analysis={analysis} winnability={winnability} />,
    },
  };
}
