import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { type Message, msg } from '../../core/engine/message';
import { countedMoves, nameOfMoves } from '../../core/play/move-count';
import { type Grade, type Play, type Rival, scoreOf, stepAt } from '../../core/play/play';
import { gradesOf } from '../../games/deal-pool';
import { listingOf } from '../../games/listings';
import { useTranslator } from '../../i18n/use-translator';
import { hadHelp } from '../../records/result';
import { contestOf, starsOf } from '../../records/stars';
import { gradeDue } from '../../records/totals';
import type { Session } from '../../session/session';
import type { TableView } from '../../table/table-view';
import { Later } from '../../ui/later';
import { Sheet } from '../../ui/sheet';
import { useClosing } from '../../ui/use-closing';
import { useLoaded } from '../../ui/use-loaded';
import { loadStanding } from '../achievements/load-standing';
import { knownPar } from '../achievements/par';
import type { WinStanding } from '../achievements/standing';
import { StarList, Stars } from '../achievements/stars';
import type { Analysis } from '../analysis/analysis';
import { reviewGame } from '../review/review';
import { rivalInWords, watchRival } from '../sharing/rival';
import { ShareSheet } from '../sharing/share-sheet';
import { TableBeside } from './table-beside';
import { compared, WinComparison } from './win-comparison';
import './won.css';

interface WonSheetProps {
  readonly play: Play;
  readonly analysis: Analysis;
  readonly view: TableView;
}

function contestInWords(play: Play, rival: Rival): Message {
  const own = { ...play, hadHelp: hadHelp(play), moveCount: stepAt(play).moveCount };
  const contest = contestOf(play.game.variant, own, { ...rival, moveCount: rival.moves.length });
  if (!contest) return msg('won.contest.drawn');
  return msg(contest.isWon ? 'won.contest.won' : 'won.contest.lost', { by: contest.by });
}

function earnedInWords(earned: readonly Message[]): Message | undefined {
  const [name, count] = [earned.at(-1), earned.length - 1];
  if (!name) return undefined;
  return count > 0
    ? msg('achievement.newAndMore', { name, count })
    : msg('achievement.new', { name });
}

/** Only while the player's own choice is the difficulty that they have outgrown. */
function gradeOnOffer(
  session: Session,
  { game, deal }: Play,
  { after }: WinStanding,
): Grade | undefined {
  const due = gradeDue(after);
  const { deals, grade } = session.preferences.dealingFor(listingOf(game));
  const isChosen = deals === 'winnable' && grade === deal.grade;
  return due && isChosen && gradesOf(game).includes(due) ? due : undefined;
}

/** It lies on the felt, and the celebration goes on behind it. */
export function WonSheet({ play, analysis, view }: WonSheetProps): JSX.Element {
  const t = useTranslator();
  const closing = useClosing();
  const [isSharing, setSharing] = useState(false);
  const { session } = analysis;
  const { table } = session;
  const { variant } = play.game;
  const score = scoreOf(play);
  const { moveCount } = stepAt(play);
  const found = knownPar(session, play.id);
  // The par can come late, and may bring an achievement with it.
  const { value: standing } = useLoaded(
    useCallback(async () => {
      const { readWinStanding } = await loadStanding();
      if (play.isPractice) return undefined;
      return session.storage.read((transaction) => readWinStanding(transaction, play.id));
    }, [play.id, play.isPractice, found]),
  );
  const win = { ...play, outcome: 'won', moveCount, par: standing?.win.par ?? found } as const;
  const hasStars = session.preferences.settings.value.showToday && !play.isPractice;
  const earned = hasStars && standing && earnedInWords(standing.earned);
  const harder = standing && gradeOnOffer(session, play, standing);
  const comparison = standing && compared(variant, standing);
  const figure = (
    kind: 'time' | 'moves' | 'score',
    name: Message,
    value: number,
    format: (value: number) => string,
  ): JSX.Element => {
    const best = comparison?.records.includes(kind) ? value : comparison?.earlier[kind];
    return (
      <div>
        <dt>{t(name)}</dt>
        <dd>{format(value)}</dd>
        {best !== undefined && <dd class="best">{t('won.best', { figure: format(best) })}</dd>}
      </div>
    );
  };
  if (isSharing) return <ShareSheet play={play} onClose={setSharing.bind(null, false)} />;
  const endCelebration = table.endCelebration.bind(table);
  return (
    <Sheet
      title={t(play.isPractice ? 'won.practice' : 'won.title')}
      look="won on-felt"
      onClose={closing(endCelebration)}
      onPressOutside={endCelebration}
    >
      <TableBeside view={view} />
      <Later>
        <>
          {hasStars && <Stars count={starsOf(win)} />}
          <dl class="tally">
            {figure('time', msg('figure.time'), play.elapsedMs, (ms) => t.duration(ms))}
            {figure('moves', nameOfMoves(variant), moveCount, (moves) =>
              t.number(countedMoves(variant, moves)),
            )}
            {score !== undefined &&
              figure('score', msg('figure.score'), score, (points) => t.number(points))}
          </dl>
        </>
        <div class="won-words">
          {hasStars && <StarList game={variant} win={win} />}
          {play.isPractice ? (
            <p>{t('won.practice.detail')}</p>
          ) : (
            <WinComparison variant={variant} standing={standing} />
          )}
          {earned && <p class="newly-earned">{t(earned)}</p>}
          {play.rival && (
            <p>
              {!play.isPractice && <strong>{t(contestInWords(play, play.rival))} </strong>}
              {t(rivalInWords(variant, play.rival))}
            </p>
          )}
        </div>
        <>
          <button
            type="button"
            class="button primary large"
            onClick={closing(() => {
              session.dealer.newDeal();
            })}
          >
            {t('menu.newDeal')}
          </button>
          <div class="actions">
            {harder && (
              <button
                type="button"
                class="button"
                onClick={closing(() => {
                  session.preferences.choose(listingOf(play.game), { grade: harder });
                  session.dealer.newDeal();
                })}
              >
                {t('won.tryHarder', { grade: harder })}
              </button>
            )}
            {play.rival && (
              <button
                type="button"
                class="button"
                onClick={closing(() => {
                  watchRival(session);
                })}
              >
                {t('challenge.watch')}
              </button>
            )}
            <button type="button" class="button" onClick={closing(() => reviewGame(analysis))}>
              {t('review.title')}
            </button>
            <button
              type="button"
              class="button"
              onClick={() => {
                endCelebration();
                setSharing(true);
              }}
            >
              {t('menu.share')}
            </button>
          </div>
        </>
      </Later>
    </Sheet>
  );
}
