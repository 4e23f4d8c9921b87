import type { JSX } from 'preact';
import type { PileKind } from '../core/engine/board';
import { KING } from '../core/engine/card';
import { useTranslator } from '../i18n/use-translator';
import { Icon, type IconName } from '../ui/icon';
import { isStrong } from './art/style';
import { feltInView } from './felt-in-view';
import './places.css';
import type { PrintedBadge, PrintedPlace } from './print';
import { boxStyle, type TableView } from './table-view';

/** For places that the rules leave unmarked. */
const SIGNS: Partial<Record<PileKind, IconName>> = { cell: 'cell', discard: 'check' };

function Emblem({ kind, text, rank, cards, icon }: PrintedPlace): JSX.Element {
  const sign = icon ?? (text ? undefined : SIGNS[kind]);
  if (sign) return <Icon name={sign} />;
  const isCrowned = kind === 'column' && rank === KING;
  const isRinged = kind === 'foundation' && text.length <= 2;
  // A longer word shrinks to stay inside its place.
  const longest = Math.max(...text.split('\n').map((line) => line.length));
  // A card's sign ends in a character that takes no room.
  const style = { '--letters': Math.max(3.2, longest + (cards ? -0.7 : 0.7)) };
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
  /** For eyes that need more contrast. */
  readonly strong?: boolean;
}

export function PrintedFelt({ places, badges, cardWidth, strong }: Printed): JSX.Element {
  return (
    <div aria-hidden="true" style={{ '--card': `${cardWidth}px` }}>
      <div class={strong ? 'places strong' : 'places'}>
        {places.map((place) => (
          <div key={place.pile} data-kind={place.kind} style={boxStyle(place.rect)}>
            <Emblem {...place} />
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
  return felt ? <PrintedFelt {...felt} strong={isStrong(look)} /> : null;
}
