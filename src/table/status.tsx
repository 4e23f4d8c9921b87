import type { ComponentChildren, JSX } from 'preact';
import { type Message, msg } from '../core/engine/message';
import type { Game } from '../core/engine/variant';
import { countOfMoves } from '../core/play/move-count';
import { type Play, scoreOf, stepAt } from '../core/play/play';
import { isOwnId, listingOf, ownMark } from '../games/listings';
import { useTranslator } from '../i18n/use-translator';
import { Icon } from '../ui/icon';
import { useSession } from '../ui/use-session';
import './status.css';

function dealKindOf({ deal: { kind, grade, number }, isPractice }: Play): Message {
  if (isPractice) return msg('status.practice');
  if (kind === 'winnable') return msg('status.winnable', { grade: grade ?? '' });
  if (kind === 'chosen') return msg('status.deal', { number });
  return msg(`status.${kind}`);
}

/** The options that the game always names, and any others that the player has changed. */
function rulesInForce(game: Game): Message[] {
  const implied = { ...listingOf(game).options, ...game.variant.forced?.(game.options) };
  return Object.entries(game.variant.options).flatMap(([name, { label, choices, inTitle }]) => {
    const choice = choices.find(({ value }) => value === game.options[name]);
    if (!choice || name in implied) return [];
    if (inTitle) return inTitle(choice.value);
    return choice === choices[0]
      ? []
      : msg('options.label', { option: label, choice: choice.label });
  });
}

/** `children` follow the kind of deal. */
export function Status({ children }: { readonly children: ComponentChildren }): JSX.Element {
  const t = useTranslator();
  const { table, game, preferences, storage } = useSession();
  const shown = table.shown.value;
  if (!shown) return <header class="status" />;
  const { showClock, showScore, vegasBalance } = preferences.settings.value;
  const mode = table.modeKind.value;
  const isOwn = mode === 'play';
  const elapsed = showClock || showScore ? game.elapsedMs.value : 0;
  const score = isOwn && showScore ? scoreOf(shown, elapsed) : undefined;
  const isAtStake = !game.outcome.value && !shown.isPractice;
  const title = t(listingOf(shown.game).title);
  const { variant } = shown.game;
  const rules = [...ownMark(variant), ...rulesInForce(shown.game)].map((rule) => t(rule));
  const name = <span class={isOwnId(variant.id) ? 'own-name' : undefined}>{title}</span>;
  return (
    <header class="status">
      <div>
        <h1 style={{ '--letters': title.length + 2 }}>
          {isOwn ? (
            <button
              type="button"
              aria-haspopup="dialog"
              aria-describedby="rules-in-force"
              onClick={table.openSheet.bind(table, 'options')}
            >
              {name}
              <Icon name="down" />
            </button>
          ) : (
            <span>{name}</span>
          )}
        </h1>
        <p class="progress">
          <span class="move-count">{t(countOfMoves(variant, stepAt(shown).moveCount))}</span>
          {isOwn && showClock && <span role="timer">{t.duration(elapsed)}</span>}
        </p>
      </div>
      <div>
        <p id="rules-in-force">
          {rules.length > 0 && <span class="rules-in-force">{rules.join(' · ')}</span>}
          <span class="deal-kind">{t(isOwn ? dealKindOf(shown) : msg(`status.${mode}`))}</span>
          {isOwn && children}
        </p>
        {score !== undefined && (
          <p class="scores">
            <span>{t('status.score', { score })}</span>
            {vegasBalance && shown.game.scoring?.isStake && (
              <span>
                {t('status.balance', {
                  balance: storage.contents.value.balance + (isAtStake ? score : 0),
                })}
              </span>
            )}
          </p>
        )}
      </div>
    </header>
  );
}
