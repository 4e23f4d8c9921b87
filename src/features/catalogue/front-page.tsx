import type { JSX } from 'preact';
import type { Listing } from '../../games/listings';
import { useTranslator } from '../../i18n/use-translator';
import { Icon } from '../../ui/icon';
import { Later, usePiecesDue } from '../../ui/later';
import { ALL_GAMES } from './all-games';
import { GameTile } from './game-tile';
import { frontPage, type Habits, type Shelf, shelved } from './shelves';

interface FrontPageProps {
  readonly own: readonly Listing[];
  readonly habits: Habits;
  readonly onOpen: (shelf: Shelf) => void;
}

/** The others are further down, and come a frame later. */
const FIRST_TILES = 4;

const tiles = (games: readonly Listing[]): JSX.Element[] =>
  games.map((listing) => <GameTile key={listing.id} listing={listing} />);

export function BuilderDoor(): JSX.Element {
  const t = useTranslator();
  return (
    <a class="banner" href="#/build">
      <Icon name="new" />
      <span>
        <strong>{t('builder.title')}</strong> {t('catalogue.make.says')}
      </span>
    </a>
  );
}

/** The best-known games in full, and the others on shelves that slide. */
export function FrontPage({ own, habits, onOpen }: FrontPageProps): JSX.Element {
  const t = useTranslator();
  const isFirstFrame = usePiecesDue(1) === 0;
  const countOn = (shelf: Shelf): number => shelved(ALL_GAMES, shelf, habits).length;
  const [first, ...others] = frontPage(ALL_GAMES, habits).map(({ heading, games, shelf }, i) => (
    <section key={heading.id} class="shelf">
      <header>
        <h2>{t(heading)}</h2>
        {i === 0 && <a href="#/build">{t('catalogue.make')}</a>}
        {shelf && (
          <button
            type="button"
            onClick={() => {
              onOpen(shelf);
            }}
          >
            {t('catalogue.allOf', { count: countOn(shelf) })}
            <span class="visually-hidden"> {t(heading)}</span>
          </button>
        )}
      </header>
      <ul class={shelf ? 'tiles sliding' : 'tiles'} aria-label={t(heading)}>
        {tiles(isFirstFrame ? games.slice(0, FIRST_TILES) : games)}
      </ul>
    </section>
  ));
  return (
    <>
      {first}
      <Later>
        {others}
        <button
          type="button"
          class="banner"
          onClick={() => {
            onOpen('original');
          }}
        >
          <Icon name="games" />
          <span>
            <strong>{t('catalogue.original')}</strong>{' '}
            {t('catalogue.original.says', { count: countOn('original') })}
          </span>
        </button>
        <section class="shelf">
          <header>
            <h2>{t('catalogue.own')}</h2>
          </header>
          {own.length > 0 && (
            <ul class="tiles" aria-label={t('catalogue.own')}>
              {tiles(own)}
            </ul>
          )}
          <BuilderDoor />
        </section>
      </Later>
    </>
  );
}
