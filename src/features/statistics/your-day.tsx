import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { duration, msg } from '../../core/engine/message';
import type { OwnGames } from '../../games/own/names';
import type { Translator } from '../../i18n/translator';
import { useTranslator } from '../../i18n/use-translator';
import { localDay } from '../../records/days';
import type { Result } from '../../records/result';
import { DAY_PARTS, type DayPart, dayStanding, type Done, wasHelpedOn } from '../../records/done';
import { starsOf } from '../../records/stars';
import { endingOf, type Group, grouped } from '../../records/statistics';
import { Icon } from '../../ui/icon';
import { Outcome } from '../../ui/outcome';
import { useSession } from '../../ui/use-session';
import { gameIdOf, titleOf } from '../catalogue/all-games';
import { useOwnGames } from '../catalogue/use-own-games';
import { useSharing } from '../sharing/use-sharing';

const GAMES_NAMED = 4;
const TWO_DAYS_MS = 48 * 3_600_000;

/** The best win is the one with the most stars, and then the fastest. */
function gameLine(t: Translator, own: OwnGames, results: Group, hasStars: boolean): string {
  const wins = results.filter(({ outcome }) => outcome === 'won');
  const [best] = wins.toSorted((a, b) => starsOf(b) - starsOf(a) || a.elapsedMs - b.elapsedMs);
  const values = { game: titleOf(results[0], own), won: wins.length, played: results.length };
  if (!best) return t('stats.day.game', values);
  const line = t('stats.day.gameWon', { ...values, time: duration(best.elapsedMs) });
  return hasStars ? `${line} ${'★'.repeat(starsOf(best)).padEnd(3, '☆')}` : line;
}

/** Today's results as a few lines of text, to send to someone. */
export function YourDay({
  results,
  done,
}: {
  results: readonly Result[];
  done: Done;
}): JSX.Element | null {
  const t = useTranslator();
  const own = useOwnGames();
  const { clock, preferences } = useSession();
  const { showToday } = preferences.settings.value;
  const now = clock.now();
  const today = localDay(now);
  const games = useMemo(() => {
    const isToday = ({ endedAt }: Result): boolean =>
      Math.abs(endedAt - now) < TWO_DAYS_MS && localDay(endedAt) === today;
    const played = results.filter((each) => isToday(each) && endingOf(each) !== 'impossible');
    return grouped(played, gameIdOf);
  }, [results, today]);
  const parts = DAY_PARTS.filter((part) => showToday && dayStanding(done, today)[part]);

  const nameOf = (part: DayPart): string =>
    t(part === 'puzzle' && wasHelpedOn(done, today) ? 'stats.day.helpedPuzzle' : `today.${part}`);
  const text = [
    t('stats.day.heading', { date: t.date(now, { dateStyle: 'long' }) }),
    parts.map((part) => `✓ ${nameOf(part)}`).join('  '),
    ...games.slice(0, GAMES_NAMED).map((group) => gameLine(t, own, group, showToday)),
    games.length > GAMES_NAMED && t('stats.day.others', { count: games.length - GAMES_NAMED }),
  ]
    .filter(Boolean)
    .join('\n');

  const { status, share } = useSharing(
    { text },
    { copied: msg('stats.day.copied'), notCopied: msg('stats.day.notCopied') },
  );
  if (games.length + parts.length === 0) return null;

  return (
    <section class="panel stack your-day" aria-label={t('stats.day')}>
      <h2>{t('stats.day')}</h2>
      <p class="day-text">{text}</p>
      <button type="button" class="button" onClick={share}>
        <Icon name="share" /> {t('stats.day.share')}
      </button>
      <p class="muted" role="status">
        <Outcome text={status} />
      </p>
    </section>
  );
}
