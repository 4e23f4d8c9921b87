import type { JSX } from 'preact';
import type { PileKind } from '../core/engine/board';
import { KING } from '../core/engine/card';
import { useTranslator } from '../i18n/use-translator';
import { Icon, type IconName } from '../ui/icon';
import { type CardLook, isStrong } from './art/style';
import { CardChip } from './card-chip';
import { feltInView } from './felt-in-view';
import './places.css';
import type { PrintedBadge, PrintedPlace } from './print';
import { boxStyle, type TableView } from './table-view';

/** For places that the rules leave unmarked. */
const SIGNS: Partial<Record<PileKind, IconName>> = { cell: 'cell', discard: 'check' };

function Emblem({ kind, text, rank, icon }: PrintedPlace): JSX.Element {
  const sign = icon ?? (text ? undefined : SIGNS[kind]);
  if (sign) return <Icon name={sign} />;
  const isCrowned = kind === 'column' && rank === KING;
  const isRinged = kind === 'foundation' && text.length <= 2;
  // A longer word shrinks to stay inside its place.
  const longest = Math.max(...text.split('\n').map((line) => line.length));
  const style = { '--letters': Math.max(3.2, longest + 0.7) };
  // Marks are pictures on the felt; the mirror has the words.
  return (
    <span
      class={isCrowned ? 'crowned' : isRinged ? 'ringed' : undefined}
      style={style}
      data-text={text}
    />
  );
}

interface Printed {
  readonly places: readonly PrintedPlace[];
  readonly badges: readonly PrintedBadge[];
  readonly cardWidth: number;
  readonly look: CardLook;
}

export function PrintedFelt({ places, badges, cardWidth, look }: Printed): JSX.Element {
  return (
    <div aria-hidden="true" style={{ '--card': `${cardWidth}px` }}>
      <div class={isStrong(look) ? 'places strong' : 'places'}>
        {places.map((place) => (
          <div
            key={place.pile}
            class={place.cards && 'wanting'}
            data-kind={place.kind}
            style={boxStyle(place.rect)}
          >
            {place.cards?.map((card) => <CardChip key={card} card={card} look={look} />) ?? (
              <Emblem {...place} />
            )}
          </div>
        ))}
      </div>
      <div class="badges">
        {badges.map(({ pile, rect, text, fontSize }) => (
          <span key={pile} style={`${boxStyle(rect)};font-size:${fontSize}px`} data-text={text} />
        ))}
      </div>
    </div>
  );
}

/** The empty places and the badges, printed on the felt under the cards. */
export function Places({ view }: { readonly view: TableView }): JSX.Element | null {
  const felt = feltInView(view, useTranslator());
  const look = view.session.preferences.settings.value;
  return felt ? <PrintedFelt {...felt} look={look} /> : null;
}
