import { msg } from '../../core/engine/message';
import { listingOf } from '../../games/listings';
import type { Analysis } from '../analysis/analysis';
import { keptWarning } from '../builder/kept-odds';
import { firstQuestion } from '../options/first-question';
import { rivalInWords } from '../sharing/rival';
import { keepBookmark, resumeLesson } from './bookmark';
import { startLesson } from './lessons';

/** Says what there is to beat in a shared game and the aim of a new one, or goes on with its lesson. */
export function introduceGames(analysis: Analysis): void {
  const { opener, preferences, notices, game } = analysis.session;
  keepBookmark(analysis.session);
  opener.arrival.subscribe((arrival) => {
    const play = game.play.peek();
    if (!arrival || !play) return;
    if (!arrival.isChallenge && resumeLesson(analysis)) return;
    const { introduced } = preferences.settings.peek();
    const { id } = listingOf(play.game);
    // A challenge or a puzzle has an aim of its own in the strip.
    const isNew = !introduced.includes(id) && !play.deal.task;
    if (isNew) preferences.change({ introduced: [...introduced, id] });
    const { aim } = play.game.text;
    const isAskedFor = play.deal.kind === 'chosen' && !play.isTouched;
    const warning = play.deal.kind === 'random' ? keptWarning(analysis.session, id) : undefined;
    const note = isAskedFor ? play.game.noteOn?.(play.deal.number) : warning;
    const lesson = { label: msg('lesson.offer'), run: (): void => void startLesson(analysis) };
    const actions = isNew ? [lesson] : [];
    const question = isNew
      ? firstQuestion(analysis.session, play, { text: aim, actions })
      : undefined;
    if (arrival.isForLesson) lesson.run();
    else if (arrival.isChallenge && play.rival) {
      const text = rivalInWords(play.game.variant, play.rival);
      notices.offer({ text, detail: isNew ? aim : msg('challenge.beatIt'), actions });
    } else if (note) notices.offer({ text: note, detail: isNew ? aim : undefined, actions });
    else if (isNew) notices.offer(question ?? { text: aim, actions });
  });
}
