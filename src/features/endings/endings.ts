import { computed, effect } from '@preact/signals';
import { msg } from '../../core/engine/message';
import { isAtStart } from '../../core/play/history';
import type { Play } from '../../core/play/play';
import type { Notice } from '../../session/notices';
import type { TableView } from '../../table/table-view';
import type { Analysis } from '../analysis/analysis';
import type { Winnability } from '../analysis/winnability';
import { reviewGame } from '../review/review';
import { taskEnding } from '../today/task-endings';

type Ending = 'won' | 'lost' | 'stuck';

function noticeOf(analysis: Analysis, ending: Ending, play: Play): Notice {
  if (play.deal.task) return taskEnding(analysis.session, ending === 'won', play);
  const { dealer, intents, table } = analysis.session;
  const { variant, text } = play.game;
  const newDeal = dealer.newDealAction();
  if (ending === 'won') {
    const summary = { label: msg('ending.summary'), run: table.openSheet.bind(table, 'won') };
    return { text: msg('move.won'), actions: [newDeal, summary] };
  }
  const retries = [
    { label: msg('menu.restart'), run: intents.send.bind(intents, { kind: 'restart' }) },
    { label: msg('review.title'), run: (): void => void reviewGame(analysis) },
  ];
  const actions = [newDeal, ...(variant.hasNoChoices || isAtStart(play) ? [] : retries)];
  if (ending === 'stuck')
    return { text: msg('ending.stuck'), detail: msg('ending.stuck.detail'), actions };
  return {
    text: msg(variant.hasNoChoices ? 'ending.unlucky' : 'ending.noMove'),
    detail: text.lost,
    actions,
  };
}

/** Says how a game has ended once its cards have come to rest, and opens a win's summary. */
export function followEndings(view: TableView, analysis: Analysis, winnability: Winnability): void {
  const { game, table, router, notices } = view.session;
  const ending = computed((): Ending | undefined => {
    const isShowOver = view.isAtRest.value && !table.isCelebrating.value;
    if (!isShowOver || table.modeKind.value !== 'play') return undefined;
    // The summary hides the strip, and most players deal again from there.
    if (table.sheet.value === 'won') return undefined;
    return game.outcome.value ?? (winnability.isStuck.value ? 'stuck' : undefined);
  });

  // The celebration begins as the last card lands. The player can also skip the wait.
  // A quick win can be made before this code has loaded.
  let wasWaiting = table.change.peek().motion === 'move';
  computed(() => table.isCelebrating.value && !view.isAtRest.value).subscribe((isWaiting) => {
    const isDue = wasWaiting && !isWaiting && game.outcome.peek() === 'won';
    wasWaiting = isWaiting;
    const isFree =
      table.modeKind.peek() === 'play' && router.isAtTable.peek() && !table.sheet.peek();
    if (isDue && isFree) table.openSheet('won');
  });
  // Another window can deal while the summary is open in this one.
  effect(() => {
    if (game.outcome.value !== 'won' && table.sheet.peek() === 'won') table.closeSheet();
  });
  ending.subscribe((now) => {
    const play = game.play.peek();
    notices.setEnding(now && play && noticeOf(analysis, now, play));
    if (now === 'stuck') notices.announce([msg('ending.stuck'), msg('ending.stuck.detail')]);
    // With the last move's words, which a screen reader may not have finished.
    const story = [notices.announcement.peek().text, msg('ending.noMove')];
    if (now === 'lost' && play?.deal.task) notices.announce(notices.ending.peek()?.text ?? []);
    else if (now === 'lost') notices.announce([story, play?.game.text.lost ?? []]);
  });
}
