import { signal, type Signal, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { type Message, msg } from '../../core/engine/message';
import { isOwnId } from '../../games/listings';
import { useTranslator } from '../../i18n/use-translator';
import { Choice } from '../../ui/choice';
import { Icon } from '../../ui/icon';
import { Screen } from '../../ui/screen';
import { useKeptOnReturn } from '../../ui/use-kept-on-return';
import { useSession } from '../../ui/use-session';
import { InstallButton } from '../install/install-button';
import { Today } from '../today/today';
import { ALL_GAMES, gameIdOf, gameWithId } from './all-games';
import './catalogue.css';
import { ContinueCards } from './continue-cards';
import { BuilderDoor, FrontPage } from './front-page';
import { GameTile } from './game-tile';
import { searchGames } from './search';
import { type Shelf, SHELVES, shelved } from './shelves';
import { isSaidIn } from './words';

const OTHER_SCREENS = [
  { icon: 'calendar', label: 'menu.daily', href: '#/daily' },
  { icon: 'stats', label: 'menu.statistics', href: '#/stats' },
  { icon: 'settings', label: 'menu.settings', href: '#/settings' },
  { icon: 'info', label: 'about.title', href: '#/about' },
] as const;

const EMPTY_SHELVES: Partial<Record<Shelf, Message>> = {
  favourites: msg('catalogue.noFavourites'),
  own: msg('catalogue.noOwn'),
};

interface Filter {
  readonly query: Signal<string>;
  readonly shelf: Signal<Shelf>;
}

function Games({ query, shelf }: Filter): JSX.Element {
  const t = useTranslator();
  const { saved, preferences } = useSession();
  const wanted = query.value.trim();
  const habits = { ...preferences.settings.value, recent: saved.all.value.map(gameIdOf) };
  const { ownGames, ownNames } = habits;
  const own = useMemo(
    () => [...new Set(ownGames)].filter(isOwnId).flatMap((id) => gameWithId(id, habits) ?? []),
    [JSON.stringify([ownGames, ownNames])],
  );
  const all = [...ALL_GAMES, ...own];
  // A search looks through every game, whichever shelf was chosen before it.
  const games = wanted ? all : shelved(all, shelf.value, habits);
  const matches = searchGames(games, wanted, (text) => t(text), habits);
  const isEmpty = matches.length === 0;
  // A game that is not there can be made, however the player asked for that.
  const showsBuilder = wanted
    ? isEmpty ||
      isSaidIn(t([msg('builder.title'), msg('catalogue.make'), msg('catalogue.own')]), wanted)
    : shelf.value === 'own';
  const nothing = wanted
    ? t('catalogue.noMatch', { name: wanted })
    : t(EMPTY_SHELVES[shelf.value] ?? msg('catalogue.noRecent'));
  const isFrontPage = !wanted && shelf.value === 'all';
  const filters = useRef<HTMLDivElement>(null);

  /** The button that was pressed goes with the front page, so its filter takes the focus. */
  function open(chosen: Shelf): void {
    shelf.value = chosen;
    const index = SHELVES.findIndex(({ value }) => value === chosen);
    const filter = filters.current?.querySelectorAll('input')[index];
    filter?.focus({ preventScroll: true });
    filter?.scrollIntoView({ block: 'start', inline: 'center' });
  }

  return (
    <div class="stack">
      <label class="search">
        <Icon name="search" />
        <input
          type="search"
          class="field"
          aria-label={t('catalogue.search')}
          placeholder={t('catalogue.searchAmong', { count: all.length })}
          autocomplete="off"
          spellcheck={false}
          value={query.value}
          onInput={(event) => (query.value = event.currentTarget.value)}
        />
      </label>
      <div ref={filters} class="shelves" hidden={wanted !== ''}>
        <Choice
          label={t('catalogue.show')}
          value={shelf.value}
          choices={SHELVES.map(({ value, label }) => ({ value, label: t(label) }))}
          onChange={(value) => (shelf.value = value)}
        />
      </div>
      <p role="status" class={isEmpty ? 'no-games' : 'visually-hidden'}>
        {isEmpty ? nothing : t('catalogue.count', { count: matches.length })}
      </p>
      {isFrontPage ? (
        <FrontPage own={own} habits={habits} onOpen={open} />
      ) : (
        <section class="shelf" hidden={isEmpty}>
          <h2 class="visually-hidden">{t('catalogue.heading')}</h2>
          <ul class="tiles" aria-label={t('catalogue.title')}>
            {matches.map((match) => (
              <GameTile key={match.listing.id} {...match} />
            ))}
          </ul>
        </section>
      )}
      {showsBuilder && <BuilderDoor />}
    </div>
  );
}

export function CatalogueScreen(): JSX.Element {
  const t = useTranslator();
  const { showToday } = useSession().preferences.settings.value;
  const filter = useKeptOnReturn('filter', {
    query: signal(''),
    shelf: signal<Shelf>('all'),
  });
  // The matches must not end up under a phone's keyboard.
  const isSearching = useComputed(() => filter.query.value.trim() !== '').value;
  return (
    <Screen title={t('catalogue.title')} wide actions={<InstallButton />}>
      <div class="catalogue">
        <div class="stack waiting-games">
          {showToday && !isSearching && <Today />}
          {!isSearching && <ContinueCards />}
        </div>
        <Games {...filter} />
      </div>
      <nav class="doors after-later" aria-label={t('catalogue.more')}>
        {OTHER_SCREENS.map(({ icon, label, href }) => (
          <a key={href} href={href}>
            <Icon name={icon} />
            {t(label)}
          </a>
        ))}
      </nav>
    </Screen>
  );
}
