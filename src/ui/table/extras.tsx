// What the table can do without until the first deal is on it.
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { startChores } from '../../state/assist/chores';
import { offerLessons } from '../../state/assist/lesson';
import { watchProspects } from '../../state/assist/prospects';
import { aside, endAside, play } from '../../state/current';
import { followEndings } from '../../state/endings';
import { remark } from '../../state/notices';
import { route, takeBack } from '../../state/route';
import '../assist/assist.css';
import { Ending } from '../assist/ending';
import { LessonBar } from '../assist/lesson-bar';
import { PlaybackBar } from '../assist/playback-bar';
import { introduceRivals } from '../assist/rival';
import { keepFocusAtTable } from './keep-focus';

export { Sheets } from '../sheets/sheets';

export function Panels(): JSX.Element | null {
  useEffect(() => {
    keepFocusAtTable();
    followEndings();
    watchProspects();
    startChores();
    offerLessons();
    introduceRivals();
  }, []);
  return play.value && !aside.value && !remark.value ? <Ending play={play.value} /> : null;
}

export function AsideBar(): JSX.Element | null {
  // A replay from another screen has its own address, so Back already leaves it.
  useLayoutEffect(() => (route.peek().screen === 'play' ? takeBack(endAside) : undefined), []);
  if (!aside.value) return null;
  return aside.value.kind === 'lesson' ? <LessonBar /> : <PlaybackBar shown={aside.value.play} />;
}
