import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { msg } from '../../core/engine/message';
import { measured } from '../../core/play/goal';
import { type Play, stepAt } from '../../core/play/play';
import { useTranslator } from '../../i18n/use-translator';
import { challengeOf } from '../../records/challenges';
import { isDay } from '../../records/days';
import { dayStanding } from '../../records/done';
import { useSession } from '../../ui/use-session';
import './at-table.css';
import { goalInWords, spareInWords } from './goal-words';
import { useDone } from './use-done';
import { useToday } from './use-today';

/** The toolbar's Games is described by this, and wears a dot while it is there. */
function Waiting(): JSX.Element | null {
  const t = useTranslator();
  const today = useToday();
  const { value: done } = useDone();
  const isWaiting = done && Object.values(dayStanding(done, today)).includes(false);
  return isWaiting ? (
    <span id="today-waiting" hidden>
      {t('today.waiting')}
    </span>
  ) : null;
}

/** It lies in the strip, under whatever else there is to say. */
function TaskLine({ play }: { readonly play: Play }): JSX.Element {
  const t = useTranslator();
  const { goal, task = '' } = play.deal;
  if (!goal || !isDay(task))
    return (
      <div class="task-line">
        <p>
          {!isDay(task) && <strong>{t('puzzle.numbered', { number: Number(task) })} </strong>}
          {t(play.cursor > 0 ? play.game.text.aim : msg('puzzle.says'))}
        </p>
      </div>
    );
  const { target } = goal;
  const count = Math.min(target, measured(play.game, stepAt(play), goal.measure));
  const countsCards = goal.measure === 'home' || goal.measure === 'cleared';
  const spare = spareInWords(play, goal);
  return (
    <div class="task-line" style={{ '--reached': count / target }}>
      <div class="task-goal">
        <p>{t(goalInWords(challengeOf(task)))}</p>{' '}
        <p class="task-count" role="status" aria-label={t('goal.progress')}>
          <strong>{t(countsCards ? 'goal.countCards' : 'goal.count', { count, target })}</strong>{' '}
          {spare && <span class="task-spare">{t(spare)}</span>}
        </p>
      </div>
    </div>
  );
}

export function TodayAtTable(): JSX.Element {
  const { table, game, preferences } = useSession();
  const task = useComputed(() =>
    table.modeKind.value === 'play' && game.play.value?.deal.task ? game.play.value : undefined,
  ).value;
  return (
    <>
      {preferences.settings.value.showToday && <Waiting />}
      {task && <TaskLine play={task} />}
    </>
  );
}
