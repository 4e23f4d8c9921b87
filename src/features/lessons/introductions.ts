import { msg } from '../../core/engine/message';
import { listingOf } from '../../games/listings';
import { Bookmark } from '../../session/bookmark';
import type { Analysis } from '../analysis/analysis';
import { keptWarning } from '../builder/kept-odds';
import { firstQuestion } from '../options/first-question';
import { resumeReview, reviewPlace } from '../review/review';
import { rivalInWords } from '../sharing/rival';
import { lessonPlace, startLesson } from './lessons';

/** Says a shared game's challenge or a new one's aim, or goes on with a lesson or a review. */
export function introduceGames(analysis: Analysis): void {
  const { opener, preferences, notices, game } = analysis.session;
  const lessonMark = new Bookmark(analysis.session, 'lesson', lessonPlace);
  const reviewMark = new Bookmark(analysis.session, 'review', reviewPlace);
  opener.arrival.subscribe((arrival) => {
    const play = game.play.peek();
    if (!arrival || !play) return;
    if (!arrival.isChallenge) {
      if (lessonMark.resume(({ step }) => startLesson(analysis, step))) return;
      if (!arrival.isForLesson && reviewMark.resume(resumeReview.bind(null, analysis))) return;
    }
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
      ? firstQuestion(analysis.session, play, arrival.named, { text: aim, actions })
      : undefined;
    if (arrival.isForLesson) lesson.run();
    else if (arrival.isChallenge && play.rival) {
      const text = rivalInWords(play.game.variant, play.rival);
      notices.offer({ text, detail: isNew ? aim : msg('challenge.beatIt'), actions });
    } else if (note) notices.offer({ text: note, detail: isNew ? aim : undefined, actions });
    else if (isNew) notices.offer(question ?? { text: aim, actions });
  });
}
