import type { JSX } from 'preact';
import { cardName } from '../../core/engine/card-names';
import { msg } from '../../core/engine/message';
import { rowsOf } from '../../core/engine/rows-of';
import type { Game } from '../../core/engine/variant';
import { pileName } from '../../core/play/labels';
import { type Play, tableOf } from '../../core/play/play';
import { useTranslator } from '../../i18n/use-translator';
import { realPlay } from '../../session/table-state';
import { CardChip } from '../../table/card-chip';
import { Icon } from '../../ui/icon';
import { Sheet } from '../../ui/sheet';
import { useClosing } from '../../ui/use-closing';
import { useSession } from '../../ui/use-session';
import { dealSize, hiddenStacks, type Stack } from './hidden-cards';

/** Two draws of three. Those that the caption has no room for are left out. */
const PREVIEWED = 6;
/** A deal of more cards than this takes two lines, so that they stay readable. */
const MOST_ACROSS = 7;

/** The next cards of the first stack. A tap shows all the stacks. */
export function StackPreview({ play }: { readonly play: Play }): JSX.Element | null {
  const t = useTranslator();
  const { table, preferences } = useSession();
  const [first] = hiddenStacks(play.game, tableOf(play));
  if (!first) return null;
  const pile = pileName(play.game, first.pile);
  return (
    <button
      type="button"
      class="stack-preview"
      aria-label={t('replay.hidden')}
      onClick={table.openSheet.bind(table, 'hidden')}
    >
      <span>{t(pile)}</span>
      <span class="next-cards">
        {first.cards.slice(0, PREVIEWED).map((card, i) => (
          <CardChip key={i} card={card} look={preferences.settings.value} />
        ))}
      </span>
      <Icon name="up" />
    </button>
  );
}

function StackList({ game, pile, cards }: Stack & { readonly game: Game }): JSX.Element {
  const t = useTranslator();
  const { preferences } = useSession();
  const size = dealSize(game, pile);
  const across = size ? Math.ceil(size / Math.ceil(size / MOST_ACROSS)) : undefined;
  return (
    <div>
      <p>
        {t([
          size ? msg('replay.byDeals') : [],
          msg('replay.hiddenIn', { pile: pileName(game, pile) }),
        ])}
      </p>
      {rowsOf(cards, size ?? cards.length).map((group, i) => (
        <ol key={i} class="hidden-stack" style={{ '--across': across }} tabIndex={0}>
          {group.map((card, j) => (
            <li key={j}>
              <CardChip card={card} look={preferences.settings.value} />
              <span class="visually-hidden">{t(cardName(card))}</span>
            </li>
          ))}
        </ol>
      ))}
    </div>
  );
}

export function HiddenSheet(): JSX.Element {
  const t = useTranslator();
  const mode = useSession().table.mode.value;
  // Another window can end the review, and the sheet must then give nothing away.
  const play = mode.kind === 'replay' ? realPlay(mode) : undefined;
  return (
    <Sheet title={t('replay.hidden')} onClose={useClosing()()}>
      {play &&
        hiddenStacks(play.game, tableOf(play)).map((stack) => (
          <StackList key={stack.pile} game={play.game} {...stack} />
        ))}
    </Sheet>
  );
}
