import type { JSX } from 'preact';
import { cardName } from '../../core/engine/card-names';
import { pileName } from '../../core/play/labels';
import { type Play, tableOf } from '../../core/play/play';
import { useTranslator } from '../../i18n/use-translator';
import { realPlay } from '../../session/table-state';
import { CardChip } from '../../table/card-chip';
import { Icon } from '../../ui/icon';
import { Sheet } from '../../ui/sheet';
import { useClosing } from '../../ui/use-closing';
import { useSession } from '../../ui/use-session';
import { hiddenStacks } from './hidden-cards';

/** Two draws of three. Those that the caption has no room for are left out. */
const PREVIEWED = 6;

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

export function HiddenSheet(): JSX.Element {
  const t = useTranslator();
  const { table, preferences } = useSession();
  const mode = table.mode.value;
  // Another window can end the review, and the sheet must then give nothing away.
  const play = mode.kind === 'replay' ? realPlay(mode) : undefined;
  return (
    <Sheet title={t('replay.hidden')} onClose={useClosing()()}>
      {play &&
        hiddenStacks(play.game, tableOf(play)).map(({ pile, cards }) => (
          <div key={pile}>
            <p>{t('replay.hiddenIn', { pile: pileName(play.game, pile) })}</p>
            <ol class="hidden-stack" tabIndex={0}>
              {cards.map((card, i) => (
                <li key={i}>
                  <CardChip card={card} look={preferences.settings.value} />
                  <span class="visually-hidden">{t(cardName(card))}</span>
                </li>
              ))}
            </ol>
          </div>
        ))}
    </Sheet>
  );
}
