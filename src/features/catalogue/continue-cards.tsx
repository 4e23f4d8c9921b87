import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { msg } from '../../core/engine/message';
import { countOfMoves } from '../../core/play/move-count';
import { bareTitle, type Listing, ownMark } from '../../games/listings';
import { useTranslator } from '../../i18n/use-translator';
import { playHash } from '../../records/links';
import type { PlayRecord } from '../../records/play-record';
import { Icon } from '../../ui/icon';
import { useSession } from '../../ui/use-session';
import { changedOptionLabels } from '../options/option-labels';
import { gameOf } from './all-games';
import { useOwnGames } from './use-own-games';
import './continue-cards.css';

/** More than this would push the games off a phone's screen. */
const SHOWN_AT_FIRST = 2;
/** From this many older games on, they can be discarded together, once they are in view. */
const PILED_UP = 3;

interface CardProps {
  readonly record: PlayRecord;
  readonly listing: Listing;
  readonly onDiscard: () => void;
}

function ContinueCard({ record, listing, onDiscard }: CardProps): JSX.Element {
  const t = useTranslator();
  const { opener } = useSession();
  const { variant, title } = listing;
  const { options, deal } = record;
  const facts = [
    ...ownMark(listing).map((mark) => t(mark)),
    t(countOfMoves(variant, record.position.moveCount)),
    t.duration(record.elapsedMs),
    ...(deal.kind === 'daily' || deal.kind === 'challenge' || deal.kind === 'puzzle'
      ? [t(`status.${deal.kind}`)]
      : [...changedOptionLabels(listing, options), msg('status.deal', { number: deal.number })].map(
          (each) => t(each),
        )),
  ];
  return (
    <div class="continue-card">
      <a
        class="continue"
        href={playHash({ variant, options }, deal.number, deal.layout)}
        onClick={(event) => {
          event.preventDefault();
          void opener.resume(record);
        }}
      >
        <span>
          <strong>{t(bareTitle(title))}</strong>{' '}
          {facts.map((fact, i) => (
            <>
              <span class="fact">{i < facts.length - 1 ? `${fact} ·` : fact}</span>{' '}
            </>
          ))}
        </span>{' '}
        <span class="button">{t('catalogue.continue')}</span>
      </a>
      <button
        type="button"
        class="icon-button"
        aria-label={t('catalogue.discard', { game: title, number: deal.number })}
        onClick={onDiscard}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}

export function ContinueCards(): JSX.Element | null {
  const t = useTranslator();
  const { saved, dealer, preferences } = useSession();
  const { showToday } = preferences.settings.value;
  const own = useOwnGames();
  const [showsAll, setShowsAll] = useState(false);
  const [discarded, setDiscarded] = useState<readonly PlayRecord[]>([]);
  const games = saved.inProgress.value.flatMap((record) => {
    const listing = gameOf(record, own);
    return listing && (showToday || !record.deal.task) ? [{ record, listing }] : [];
  });
  if (games.length + discarded.length === 0) return null;
  const older = games.slice(SHOWN_AT_FIRST).map(({ record }) => record);

  function discard(records: readonly PlayRecord[]): void {
    dealer.discard(records);
    setDiscarded([...discarded, ...records]);
  }

  function putBack(): void {
    for (const record of discarded) saved.putBack(record);
    setDiscarded([]);
  }

  return (
    <section class="continuing" aria-label={t('catalogue.inProgress')}>
      <div class={showsAll || games.length < 2 ? 'continue-cards' : 'continue-cards side-by-side'}>
        {(showsAll ? games : games.slice(0, SHOWN_AT_FIRST)).map(({ record, listing }) => (
          <ContinueCard
            key={record.id + JSON.stringify(record.edits)}
            record={record}
            listing={listing}
            onDiscard={() => {
              discard([record]);
            }}
          />
        ))}
      </div>
      {older.length > 0 && (
        <div class="continue-tools">
          <button
            type="button"
            aria-expanded={showsAll}
            onClick={() => {
              setShowsAll(!showsAll);
            }}
          >
            {showsAll ? t('catalogue.showFewer') : t('catalogue.showMore', { count: older.length })}
          </button>
          {showsAll && older.length >= PILED_UP && (
            <button
              type="button"
              class="discards"
              onClick={() => {
                discard(older);
              }}
            >
              {t('catalogue.discardOlder', { count: older.length })}
            </button>
          )}
        </div>
      )}
      {discarded.length > 0 && (
        <div class="continue-tools" role="alert">
          <p>{t('catalogue.discarded', { count: discarded.length })}</p>
          <button type="button" onClick={putBack}>
            {t('catalogue.putBack')}
          </button>
        </div>
      )}
    </section>
  );
}
