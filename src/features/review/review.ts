import { msg, unlessProblem } from '../../core/engine/message';
import { isWon, moveCodesOf, type Play } from '../../core/play/play';
import { hasWinnableDeals } from '../../games/deal-pool';
import type { Place } from '../../session/bookmark';
import type { Session } from '../../session/session';
import type { Mode, ReplayMode } from '../../session/table-state';
import type { Review } from '../../solver/advice/review';
import type { Line } from '../../solver/protocol';
import type { Analysis, WaitingPlace } from '../analysis/analysis';
import { cardSigns } from '../analysis/card-signs';
import { keepReview, keptReview } from '../analysis/kept-review';
import { findLosingMove, isUndecided, moveByMove } from '../analysis/losing-move';
import { type Patience, playedGame } from '../analysis/requests';
import { withPeek } from '../replay/hidden-cards';
import { amendReplay, seek, startReplay } from '../replay/replay';
import { Findings } from './findings';

/** Among them the move that lost the game, if one did. */
const KEY_MOVES = 3;

/** Whether a mode is still the replay that `opened` was. Each has a title of its own. */
const isSameReplay = (mode: Mode, opened: Mode): mode is ReplayMode =>
  mode.kind === 'replay' && opened.kind === 'replay' && mode.title === opened.title;

/** In the caption of the review on the table, through which the player may step meanwhile. */
function inReview(session: Session): WaitingPlace {
  const { mode } = session.table;
  const opened = mode.peek();
  return {
    show(waiting) {
      amendReplay(session, { waiting });
      return (): void => {
        if (isSameReplay(mode.peek(), opened)) amendReplay(session, { waiting: undefined });
      };
    },
    isLeft: () => !isSameReplay(mode.value, opened),
  };
}

/** A step starts with the player's move, and the rest of it is auto-play's. */
const chosenMoves = ({ origin, steps, openingSteps, cursor }: Play): Set<number> =>
  new Set(
    steps
      .slice(openingSteps, cursor)
      .map(({ moveCount, codes }) => moveCount - codes.length - origin.moveCount),
  );

/** Adds the key moves and then the graph to a review that is on the table, as each is found. */
async function fillIn(
  analysis: Analysis,
  own: Play,
  review: Review<Line>,
  patience: Patience,
  findings: Findings,
  isResumed: boolean,
): Promise<void> {
  const { session } = analysis;
  const { solver, table } = session;
  const opened = table.mode.peek();
  const moves = moveCodesOf(own);
  const winnableTo = 'at' in review ? review.at : -1;
  const kept = keptReview(session, own);

  const keyMoves =
    kept.keyMoves ??
    (await solver((api) =>
      api.keyMoves({
        ...playedGame('review', own, 'keyMoves', patience),
        moves: moves.slice(0, Math.max(0, winnableTo)),
        chosen: chosenMoves(own),
        count: KEY_MOVES - Number(review.kind === 'losing-move'),
      }),
    ));
  const mode = table.mode.peek();
  if (!keyMoves || !isSameReplay(mode, opened)) return;
  if (!kept.keyMoves) keepReview(session, own, { ...kept, keyMoves });
  amendReplay(session, {
    findings: [...keyMoves.map((each) => findings.keyMove(each)), ...(mode.findings ?? [])],
  });
  // A win has no verdict to dwell on, so it opens at its first key move.
  const [first] = keyMoves;
  if (first && isWon(own) && !isResumed && mode === opened) seek(session, first.at, false);

  const chances =
    kept.chances ??
    (await solver((api) =>
      api.chances({
        ...playedGame('review', own, 'chances', patience),
        winnableTo,
        lostFrom: review.lostFrom,
      }),
    ));
  if (!chances || !isSameReplay(table.mode.peek(), opened)) return;
  if (!kept.chances) keepReview(session, own, { ...kept, keyMoves, chances });
  amendReplay(session, { chances });
}

/** `resumed` is the player's place in a review that was interrupted. */
export async function reviewGame(
  analysis: Analysis,
  patience: Patience = 'quick',
  resumed?: Place,
): Promise<void> {
  const { session } = analysis;
  const own = session.game.play.peek();
  if (!own) return;
  const { variant } = own.game;
  const details = {
    title: msg('review.title'),
    isOwn: hasWinnableDeals(variant),
    isPlaying: false,
  };
  const whole = moveByMove(own);
  if (!details.isOwn) {
    // It shows again the cards that the player is meant to remember.
    if (variant.testsMemory) session.game.amend(({ hints }) => ({ hints: hints + 1 }));
    startReplay(session, { ...details, play: { ...whole, cursor: 0 } });
    return;
  }
  const askedAt = reviewPlace(session.table.mode.peek())?.step;
  const { length } = whole.steps;
  const review: Review<Line> | undefined = isWon(own)
    ? { kind: 'still-winnable', at: length, line: [], lostFrom: length + 1 }
    : await analysis.waitFor(
        msg('review.thinking'),
        () => findLosingMove(analysis, own, patience, whole),
        patience === 'long' ? inReview(session) : undefined,
      );
  if (!review) return;
  // It shows a winning move in a game that can still be taken up again.
  const isResumed = resumed !== undefined;
  if ('at' in review && !isWon(own))
    session.game.amend(({ hints }) => ({ hints: isResumed ? Math.max(1, hints) : hints + 1 }));

  const findings = new Findings(whole, review, cardSigns(session));
  const verdict = findings.verdict();
  const lookLonger = {
    label: msg('analysis.lookLonger'),
    run: (): void => void reviewGame(analysis, 'long'),
  };
  const inVain = msg('analysis.lookedLonger');
  const ifUndecided = keptReview(session, own).isLong
    ? { text: [verdict.text, inVain] }
    : { actions: [lookLonger] };
  // A player who has stepped away during a longer look stays there, unless it has an answer to show.
  const shown = reviewPlace(session.table.mode.peek());
  const wanted = isUndecided(review) && shown?.step !== askedAt ? shown?.step : resumed?.step;
  const cursor = Math.min(wanted ?? (isWon(own) ? 0 : verdict.cursor), whole.steps.length);
  startReplay(session, {
    ...details,
    ...withPeek({ ...whole, cursor }, (resumed ?? shown)?.isPeeking),
    findings: isWon(own) ? [] : [{ ...verdict, ...(isUndecided(review) && ifUndecided) }],
    chances: [],
  });
  await unlessProblem(fillIn(analysis, own, review, patience, findings, isResumed));
}

export const reviewPlace = (mode: Mode): Place | undefined =>
  mode.kind === 'replay' && mode.chances
    ? { step: mode.play.cursor, isPeeking: mode.covered !== undefined }
    : undefined;

export const resumeReview = (analysis: Analysis, place: Place): Promise<void> =>
  reviewGame(analysis, 'quick', place);
