import type { JSX } from 'preact';
import type { Options } from '../../core/engine/options';
import { hasOptions, type Listing, listingsOf } from '../../games/listings';
import { useTranslator } from '../../i18n/use-translator';
import { gameHash } from '../../records/links';
import { Choice } from '../../ui/choice';
import { MenuItem } from '../../ui/menu-item';
import { Switch } from '../../ui/switch';
import { optionLabels } from './option-labels';

interface OptionChoicesProps {
  readonly listing: Listing;
  /** Complete. */
  readonly options: Options;
  /** Gives only the options that the player has just set. */
  readonly onChange: (changes: Options) => void;
}

function OriginalRules({
  listing: { variant },
  options,
  onChange,
}: OptionChoicesProps): JSX.Element | null {
  const t = useTranslator();
  const original = (variant.original?.(options) ?? {}) as Options;
  const defaults = Object.keys(original).map(
    (name) => [name, variant.options[name]?.choices[0].value ?? ''] as const,
  );
  // An "and" between two of these would read as part of a value.
  const changes = optionLabels(variant, original)
    .map((label) => t(label))
    .join(' · ');
  return defaults.length === 0 ? null : (
    <Switch
      label={t('options.original')}
      says={t('options.original.says', { changes })}
      checked={hasOptions(options, original)}
      onChange={(isOn) => {
        onChange(isOn ? original : Object.fromEntries(defaults));
      }}
    />
  );
}

/** An option that is forced by the others cannot be changed. One that makes another game is left out. */
export function OptionChoices(props: OptionChoicesProps): JSX.Element {
  const t = useTranslator();
  const { listing, options, onChange } = props;
  const forced = listing.variant.forced?.(options) ?? {};
  const offered = Object.entries(listing.variant.options).filter(
    ([name]) => !(name in listing.options),
  );
  return (
    <>
      <OriginalRules {...props} />
      {offered.map(([name, { label, says, choices }]) => (
        <Choice
          key={name}
          label={t(label)}
          says={t(says)}
          value={options[name] ?? ''}
          choices={choices.map((choice) => ({ value: choice.value, label: t(choice.label) }))}
          disabled={name in forced}
          onChange={(value) => {
            onChange({ [name]: value });
          }}
        />
      ))}
    </>
  );
}

interface SisterGamesProps {
  readonly listing: Listing;
  readonly screen: 'play' | 'rules';
  readonly onLeave?: () => void;
}

/** Links to the games that differ from this one only by an option, as Golf does from Base. */
export function SisterGames({ listing, screen, onLeave }: SisterGamesProps): JSX.Element {
  const t = useTranslator();
  const sisters = listingsOf(listing.variant).filter(({ id }) => id !== listing.id);
  return (
    <>
      {sisters.map(({ id, title }) => (
        <MenuItem
          key={id}
          icon="games"
          label={t('options.sister', { game: title })}
          href={gameHash(screen, id)}
          onClick={onLeave}
        />
      ))}
    </>
  );
}
