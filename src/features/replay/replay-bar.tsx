import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { msg } from '../../core/engine/message';
import { instruction } from '../../core/play/narration';
import { isWon, stepAt, tableOf } from '../../core/play/play';
import { useTranslator } from '../../i18n/use-translator';
import type { Notice } from '../../session/notices';
import type { Session } from '../../session/session';
import { realPlay, type ReplayMode } from '../../session/table-state';
import { Tool } from '../../table/toolbar';
import { useSession } from '../../ui/use-session';
import { hasHiddenCards, hiddenStacks } from './hidden-cards';
import { StackPreview } from './hidden-stacks';
import { findingHere, leaveReplay, playFromHere, seek, toggleHiddenCards } from './replay';
import { onReplayKey } from './replay-keys';
import { graphCaveat, outlookHere, Timeline } from './timeline';
import './replay.css';

export function captionOf(session: Session, mode: ReplayMode): Notice {
  if (mode.waiting) return mode.waiting;
  const play = realPlay(mode);
  const [{ game }, t] = [play, tableOf(play)];
  const next = play.steps[play.cursor]?.moves[0];
  // In moves, as the status line counts them. A step can hold several.
  const [move, moves] = [stepAt(play).moveCount, stepAt(play, play.steps.length).moveCount];
  const caveat = graphCaveat(mode) ?? [];
  const finding = findingHere(mode);
  const isUnderWay = mode.isOwn && !session.game.outcome.value;
  const ending = isWon(play) ? msg('replay.won') : isUnderWay ? [] : msg('replay.stopped');
  const caption: Notice = finding ?? {
    text: msg('replay.position', { title: mode.title, move, moves }),
    detail: [
      isWon(play) ? [] : (outlookHere(mode) ?? []),
      caveat,
      next ? [msg('replay.next'), instruction(game, t, next)] : ending,
    ],
  };
  return { ...caption, detail: [caption.detail ?? [], finding ? caveat : []] };
}

function ReviewTools({ mode }: { readonly mode: ReplayMode }): JSX.Element {
  const t = useTranslator();
  const session = useSession();
  const { game, cursor, origin } = realPlay(mode);
  // On offer at every move, so that stepping moves no tool and does not resize the graph.
  const [action] =
    mode.waiting?.actions ?? mode.findings?.flatMap((each) => each.actions ?? []) ?? [];
  const stops = (mode.findings ?? []).map((each) => each.cursor).sort((a, b) => a - b);
  const next = stops.find((stop) => stop > cursor) ?? stops[0] ?? cursor;
  return (
    <div class="review-tools">
      {action && (
        <Tool
          key={action.label.id}
          icon={mode.waiting ? 'close' : 'review'}
          label={t(action.label)}
          look="offer"
          onClick={action.run}
        />
      )}
      <Tool
        icon="star"
        label={t('replay.keyMove')}
        isOff={next === cursor}
        onClick={() => {
          seek(session, next, false);
        }}
      />
      {hasHiddenCards(game, origin.table) && (
        <Tool
          key={mode.covered ? 'hide' : 'peek'}
          icon="search"
          label={t(mode.covered ? 'replay.hide' : 'replay.peek')}
          onClick={() => {
            toggleHiddenCards(session);
          }}
        />
      )}
    </div>
  );
}

export function ReplayBar({ mode }: { readonly mode: ReplayMode }): JSX.Element {
  const t = useTranslator();
  const session = useSession();
  const [play, { isPlaying }] = [realPlay(mode), mode];
  const { cursor } = play;
  const last = play.steps.length;
  const { text, detail = [], summary, progress } = captionOf(session, mode);
  const stepTo = (to: number) => (): void => {
    seek(session, to, false);
  };
  // By the deal, so that the table keeps its size when the stock runs out.
  const hasPreview = mode.covered && hiddenStacks(play.game, play.origin.table).length > 0;
  const words = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Focus that was left on a card would keep the arrow keys there.
    if (document.activeElement?.closest('.mirror')) words.current?.focus();
    const listener = onReplayKey.bind(null, session);
    // Before the window's listener, which would take an arrow to the cards.
    document.addEventListener('keydown', listener);
    return (): void => {
      document.removeEventListener('keydown', listener);
    };
  }, []);
  return (
    <>
      <section
        class={`caption ${mode.chances ? 'review' : ''} ${hasPreview ? 'peeking' : ''}`}
        aria-label={t(mode.title)}
      >
        <div
          ref={words}
          class="caption-words"
          role="status"
          aria-live={isPlaying ? 'off' : 'polite'}
          tabIndex={0}
        >
          <p>{t(text)}</p>
          {summary && <p class="visually-hidden">{t(detail)}</p>}
          <p class="notice-detail" aria-hidden={summary && true}>
            {t(summary ?? detail)}
          </p>
          {progress && <progress aria-hidden="true" value={progress} />}
        </div>
        {mode.covered && <StackPreview play={play} />}
        <div class="caption-controls">
          <Timeline mode={mode} />
          {mode.chances && <ReviewTools mode={mode} />}
        </div>
      </section>
      <nav class="toolbar" aria-label={t('replay.controls')}>
        <Tool
          icon="close"
          label={t('ui.close')}
          onClick={() => {
            leaveReplay(session);
          }}
        />
        <Tool
          icon="step-back"
          label={t('replay.previous')}
          isOff={cursor === 0}
          onClick={stepTo(cursor - 1)}
        />
        <Tool
          icon={isPlaying ? 'pause' : 'play'}
          label={t(isPlaying ? 'tool.pause' : 'replay.play')}
          onClick={() => {
            seek(session, cursor === last ? 0 : cursor, !isPlaying);
          }}
        />
        <Tool
          icon="step-forward"
          label={t('replay.forward')}
          isOff={cursor === last}
          onClick={stepTo(cursor + 1)}
        />
        {mode.isOwn && (
          <Tool
            icon="finish"
            label={t('replay.playFromHere')}
            isOff={isWon(play)}
            onClick={() => {
              playFromHere(session);
            }}
          />
        )}
      </nav>
    </>
  );
}
