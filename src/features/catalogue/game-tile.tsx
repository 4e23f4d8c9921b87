import type { JSX } from 'preact';
import { completeOptions } from '../../core/engine/options';
import { hasOptions, isOwnId, ownMark } from '../../games/listings';
import { useTranslator } from '../../i18n/use-translator';
import { gameHash } from '../../records/links';
import { DealPicture } from '../../table/pictures/deal-picture';
import { Icon } from '../../ui/icon';
import { useSession } from '../../ui/use-session';
import { keptWarning } from '../builder/kept-odds';
import { SKILL_NAMES } from '../rules/traits';
import { FavouriteButton } from './favourite-button';
import './game-tile.css';
import type { Match } from './search';

export function GameTile({ listing, foundAs, foundBy, options: named }: Match): JSX.Element {
  const t = useTranslator();
  const { id, variant, title, tagline, options } = listing;
  const session = useSession();
  const own = completeOptions(variant, { ...session.dealer.optionsFor(listing), ...named });
  // A choice that a search named comes before those of the player's own that would overrule it.
  const chosen = hasOptions(own, named ?? {})
    ? own
    : completeOptions(variant, { ...options, ...named });
  const warning = keptWarning(session, id);
  const note = t(ownMark(listing)) || foundBy;
  return (
    <li class="tile">
      <DealPicture variant={variant} options={options} />
      <h3>
        <a href={gameHash('play', id, named && chosen)}>{t(title)}</a>
      </h3>
      <div class="tile-text">
        {foundAs && <p class="tile-alias">{t('catalogue.alsoCalled', { name: foundAs })}</p>}
        {note && <p class="tile-alias">{note}</p>}
        <p>{t(tagline)}</p>
        {warning && <p class="tile-warning">{t(warning)}</p>}
      </div>
      <p class="tile-facts">
        {t(SKILL_NAMES[variant.skill])} · {t('catalogue.minutes', { minutes: variant.minutes })}
      </p>
      <div class="tile-tools">
        <FavouriteButton listing={listing} />
        {isOwnId(id) ? (
          <a
            class="icon-button"
            href={`#/build/${id}`}
            aria-label={t('catalogue.edit', { game: title })}
          >
            <Icon name="settings" />
          </a>
        ) : (
          <a
            class="icon-button"
            href={gameHash('rules', id, chosen)}
            aria-label={t('catalogue.rulesOf', { game: title })}
          >
            <Icon name="rules" />
          </a>
        )}
      </div>
    </li>
  );
}
