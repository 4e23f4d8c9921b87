import type { JSX } from 'preact';
import { msg, oneOf } from '../../core/engine/message';
import { labelledGame, pileSummary } from '../../core/play/labels';
import { instruction } from '../../core/play/narration';
import { type Play, tableOf } from '../../core/play/play';
import { useTranslator } from '../../i18n/use-translator';
import { SHORTCUTS } from '../../table/input/shortcuts';
import type { TableView } from '../../table/table-view';
import { MenuItem } from '../../ui/menu-item';
import { Sheet } from '../../ui/sheet';
import { useClosing } from '../../ui/use-closing';
import { useSession } from '../../ui/use-session';

const CARD_KEYS = [
  { keys: [msg('access.key.arrows')], does: msg('access.arrows') },
  { keys: ['Enter'], does: msg('access.enter') },
  { keys: [msg('access.key.space')], does: msg('access.space') },
];

const REPLAY_KEYS = [
  { keys: ['←', '→'], does: msg('access.replay.step') },
  { keys: ['Escape'], does: msg('access.replay.close') },
];

/** The ways to play without seeing or touching the cards. */
export function AccessSheet(): JSX.Element {
  const t = useTranslator();
  const { table } = useSession();
  return (
    <Sheet title={t('access.title')} onClose={useClosing()()}>
      <div>
        <MenuItem
          icon="info"
          label={t('keys.summary')}
          onClick={table.openSheet.bind(table, 'summary')}
        />
        <MenuItem
          icon="step-forward"
          label={t('access.moves')}
          onClick={table.openSheet.bind(table, 'moves')}
        />
        <MenuItem
          icon="keyboard"
          label={t('access.keys')}
          onClick={table.openSheet.bind(table, 'keys')}
        />
      </div>
    </Sheet>
  );
}

export function KeysSheet(): JSX.Element {
  const t = useTranslator();
  return (
    <Sheet title={t('access.keys')} onClose={useClosing()()}>
      <dl class="keys">
        {[...CARD_KEYS, ...SHORTCUTS, ...REPLAY_KEYS].map(({ keys, does }) => (
          <div key={does.id}>
            <dt translate={false}>{t('access.keyList', { keys: oneOf(keys) })}</dt>
            <dd>{t(does)}</dd>
          </div>
        ))}
      </dl>
    </Sheet>
  );
}

export function SummarySheet({ play, view }: { play: Play; view: TableView }): JSX.Element {
  const t = useTranslator();
  const { game } = play;
  const slots = view.arrangement.value?.slots ?? [];
  return (
    <Sheet title={t('access.table')} onClose={useClosing()()}>
      <p>{t(game.text.aim)}</p>
      <ul class="lines of-words">
        {slots.map(
          (slot, pile) =>
            slot && <li key={pile}>{t(pileSummary(labelledGame(play), tableOf(play), pile))}</li>,
        )}
      </ul>
    </Sheet>
  );
}

export function MovesSheet({ play }: { readonly play: Play }): JSX.Element {
  const t = useTranslator();
  const closing = useClosing();
  const { table, moves } = useSession();
  // Moves with the same instruction, such as an ace to any foundation, are the same to the player.
  const distinct = new Map(
    table.legalMoves.value.toReversed().map((move) => {
      const text = instruction(play.game, tableOf(play), move);
      return [JSON.stringify(text), { move, text }];
    }),
  );
  return (
    <Sheet title={t('access.moves')} onClose={closing()}>
      <p class="muted">{t('access.moveCount', { count: distinct.size })}</p>
      <ul class="lines">
        {[...distinct].reverse().map(([key, { move, text }]) => (
          <li key={key}>
            <button
              type="button"
              class="menu-item"
              onClick={closing(() => {
                moves.make(move);
              })}
            >
              {t(text)}
            </button>
          </li>
        ))}
      </ul>
    </Sheet>
  );
}
