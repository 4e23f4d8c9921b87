import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { duration } from '../../core/engine/message';
import type { Game } from '../../core/engine/variant';
import { countOfMoves } from '../../core/play/move-count';
import { type Deal, isWon, type Play } from '../../core/play/play';
import { isOwnId, listingOf } from '../../games/listings';
import { useTranslator } from '../../i18n/use-translator';
import { LONGEST_LINK } from '../../records/links';
import { hadHelp, type Result, resultOf } from '../../records/result';
import { rivalHash, dealHash } from '../../records/sharing';
import { taskHash, taskOf } from '../../records/tasks';
import { Choice } from '../../ui/choice';
import { Sheet } from '../../ui/sheet';
import { useClosing } from '../../ui/use-closing';
import { LinkActions } from './link-actions';
import { QrCode } from './qr-code';
import { linkTo } from './use-sharing';
import './share.css';

const KINDS = ['game', 'deal'] as const;

interface SharingProps {
  readonly game: Pick<Game, 'variant' | 'options'>;
  readonly deal: Deal;
  /** A win can be sent with its moves. */
  readonly result?: Result | undefined;
  readonly onClose: () => void;
}

export function Sharing({ game, deal, result, onClose }: SharingProps): JSX.Element {
  const t = useTranslator();
  const [kind, setKind] = useState<(typeof KINDS)[number]>('game');
  const named = { game: listingOf(game).title, number: deal.number };
  const task = taskOf(deal);
  const heading = task ? `${t(`today.${task.kind}`)} · ${t(named.game)}` : t('menu.title', named);
  const win = result?.outcome === 'won' &&
    result.moves && {
      url: linkTo(rivalHash(game, result, result.moves)),
      text: t(hadHelp(result) ? 'share.wonWithHelp' : 'share.won', {
        ...named,
        moves: countOfMoves(game.variant, result.moveCount),
        time: duration(result.elapsedMs),
      }),
      says: t(hadHelp(result) ? 'share.game.saysHelp' : 'share.game.says'),
    };
  const hasWin = win && win.url.length <= LONGEST_LINK;
  const { url, text, says } =
    hasWin && kind === 'game'
      ? win
      : {
          url: linkTo(task ? taskHash(task) : dealHash(game, deal)),
          text: task ? heading : t('share.try', named),
          says: t('share.deal.says'),
        };

  return (
    <Sheet title={t('menu.share')} onClose={onClose}>
      <div class="sharing">
        <QrCode text={url} />
        <div class="stack">
          {hasWin ? (
            <Choice
              label={heading}
              value={kind}
              choices={KINDS.map((value) => ({ value, label: t(`share.${value}`) }))}
              onChange={setKind}
            />
          ) : (
            <strong>{heading}</strong>
          )}
          <p class="muted">{says}</p>
          {isOwnId(game.variant.id) && <p class="muted">{t('share.noName')}</p>}
          <LinkActions key={url} url={url} text={text} />
        </div>
      </div>
    </Sheet>
  );
}

interface ShareSheetProps {
  readonly play: Play;
  /** In place of closing the table's sheet. */
  readonly onClose?: () => void;
}

export function ShareSheet({ play, onClose }: ShareSheetProps): JSX.Element {
  const closing = useClosing();
  // A practice game has no result to boast of.
  const result = useMemo(
    () =>
      isWon(play) && !play.isPractice && !play.deal.task ? resultOf(play, 'won', 0) : undefined,
    [play],
  );
  return (
    <Sharing game={play.game} deal={play.deal} result={result} onClose={onClose ?? closing()} />
  );
}
