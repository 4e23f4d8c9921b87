import type { JSX } from 'preact';
import { useTranslator } from '../../i18n/use-translator';
import { Sheet } from '../../ui/sheet';
import { useSession } from '../../ui/use-session';
import { LinkActions } from '../sharing/link-actions';
import { QrCode } from '../sharing/qr-code';
import '../sharing/share.css';
import { linkTo } from '../sharing/use-sharing';
import { deleteGame } from './own-games';

interface Props {
  readonly id: string;
  readonly name: string;
  readonly onClose: () => void;
}

export function ShareGameSheet({ id, name, onClose }: Props): JSX.Element {
  const t = useTranslator();
  const query = new URLSearchParams({ name }).toString();
  const url = linkTo(`#/build/${id}?${query}`);
  return (
    <Sheet title={t('builder.share')} onClose={onClose}>
      <div class="sharing">
        <QrCode text={url} />
        <div class="stack">
          <strong>{name}</strong>
          <p class="muted">{t('builder.share.says')}</p>
          <LinkActions url={url} text={t('builder.share.text', { name })} />
        </div>
      </div>
    </Sheet>
  );
}

export function DeleteGameSheet({ id, name, onClose }: Props): JSX.Element {
  const t = useTranslator();
  const session = useSession();
  return (
    <Sheet title={t('builder.delete.ask', { name })} onClose={onClose}>
      <p>{t('builder.delete.says')}</p>
      <div class="actions">
        <button
          type="button"
          class="button danger"
          onClick={() => {
            deleteGame(session, id);
            session.router.navigate('#/games', 'replace');
          }}
        >
          {t('builder.delete')}
        </button>
        <button type="button" class="button primary" onClick={onClose}>
          {t('builder.keep')}
        </button>
      </div>
    </Sheet>
  );
}

interface DiscardProps {
  readonly onDiscard: () => void;
  readonly onClose: () => void;
}

export function DiscardSheet({ onDiscard, onClose }: DiscardProps): JSX.Element {
  const t = useTranslator();
  return (
    <Sheet title={t('builder.discard.ask')} onClose={onClose}>
      <div class="actions">
        <button type="button" class="button danger" onClick={onDiscard}>
          {t('builder.discard')}
        </button>
        <button type="button" class="button primary" onClick={onClose}>
          {t('builder.keepChanges')}
        </button>
      </div>
    </Sheet>
  );
}
