import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { msg } from '../core/engine/message';
import { useTranslator } from '../i18n/use-translator';
import { Icon, type IconName } from '../ui/icon';
import { PRESS_REFUSED } from '../ui/press-guard';
import { useSession } from '../ui/use-session';
import './toolbar.css';
import { useHold } from './use-hold';

interface ToolProps {
  readonly icon: IconName;
  readonly label: string;
  readonly onClick: (event: MouseEvent) => void;
  /** Repeats while the tool is held down, until it returns false. */
  readonly onHold?: () => boolean;
  /** Hears of a press that came too soon after the tool appeared. */
  readonly onRefused?: () => void;
  readonly isOff?: boolean;
  /** The id of its description. */
  readonly note?: string;
  /** For the tools that are there only now and then. */
  readonly look?: 'offer' | 'redo';
}

/** A tool that is off stays focusable, so that focus is not lost at the last Undo. */
export function Tool(props: ToolProps): JSX.Element {
  const { icon, label, onClick, onHold, onRefused, isOff, note, look } = props;
  const handlers = useHold(onHold, (event) => {
    if (!isOff) onClick(event);
  });
  return (
    <button
      type="button"
      class={`tool ${look ?? ''}`}
      aria-disabled={isOff || undefined}
      aria-describedby={note}
      {...handlers}
      {...{ [`on${PRESS_REFUSED}`]: onRefused }}
    >
      <Icon name={icon} />
      <span>{label}</span>
    </button>
  );
}

/** A tap this soon after asking would play a hint that nobody has read. */
const DOUBLE_TAP_MS = 350;

/** It stays one control for the press guard, so that a player can tap steadily through the hints. */
function HintTool({ isOff, onHint }: { isOff: boolean; onHint: () => void }): JSX.Element {
  const t = useTranslator();
  const { table } = useSession();
  const isShown = useComputed(() => table.suggestion.value !== undefined).value;
  const askedAt = useRef(-Infinity);
  return (
    <Tool
      icon="hint"
      label={t(isShown ? 'tool.playHint' : 'tool.hint')}
      isOff={isOff}
      onClick={({ timeStamp, detail }) => {
        // A key's click has no count.
        if (detail > 0 && timeStamp - askedAt.current < DOUBLE_TAP_MS) return;
        if (!isShown) askedAt.current = timeStamp;
        onHint();
      }}
    />
  );
}

/**
 * Five places that never move: Finish takes Hint's, and Redo lies outside the row. A tool whose
 * meaning changes gets another key, so that the press guard takes it for a new control.
 */
export function Toolbar({ onHint }: { readonly onHint: () => void }): JSX.Element {
  const t = useTranslator();
  const { game, table, moves, intents, router, notices } = useSession();
  const isOver = useComputed(() => game.outcome.value !== undefined).value;
  const isPlayingOut = moves.isPlayingOut.value;
  const undoable = moves.undoable.value;
  const sending = (kind: 'finish' | 'redo' | 'undo') => (): void => {
    intents.send({ kind });
  };
  const rewind = (): boolean => {
    intents.dispatch();
    const hasMove = moves.undoable.peek() === 'move' && table.sheet.peek() === undefined;
    if (hasMove) intents.send({ kind: 'undo' });
    return hasMove;
  };
  return (
    <nav class="toolbar" aria-label={t('tool.bar')}>
      <Tool
        icon="games"
        note="today-waiting"
        label={t('tool.games')}
        onClick={() => {
          router.navigate('#/games');
        }}
      />
      <Tool icon="new" label={t('tool.new')} onClick={table.openSheet.bind(table, 'new')} />
      <Tool icon="more" label={t('tool.more')} onClick={table.openSheet.bind(table, 'menu')} />
      {moves.canFinish.value ? (
        <Tool
          key="finish"
          icon="finish"
          label={t('tool.finish')}
          look="offer"
          onClick={sending('finish')}
          // Someone who taps through hints steadily would tap on here for ever.
          onRefused={() => {
            notices.setRemark({ text: msg('tool.tooSoon'), isBrief: true });
          }}
        />
      ) : table.game.value?.variant.hasNoChoices ? (
        <Tool
          key={isPlayingOut ? 'pause' : 'play'}
          icon={isPlayingOut ? 'pause' : 'play'}
          label={t(isPlayingOut ? 'tool.pause' : 'tool.playOut')}
          isOff={isOver}
          onClick={moves.togglePlayOut.bind(moves)}
        />
      ) : (
        <HintTool isOff={isOver} onHint={onHint} />
      )}
      <Tool
        key={undoable === 'deal' ? 'undo deal' : 'undo move'}
        icon="undo"
        label={t('tool.undo')}
        isOff={!undoable}
        onClick={sending('undo')}
        onHold={rewind}
      />
      {moves.canRedo.value && (
        <Tool key="redo" icon="redo" label={t('tool.redo')} look="redo" onClick={sending('redo')} />
      )}
    </nav>
  );
}
