import type { JSX } from 'preact';
import { msg } from '../../core/engine/message';
import { useTranslator } from '../../i18n/use-translator';
import { Icon } from '../../ui/icon';
import { Outcome } from '../../ui/outcome';
import { useSharing } from './use-sharing';

export function LinkActions({ url, text }: { url: string; text: string }): JSX.Element {
  const t = useTranslator();
  const { status, copy, share } = useSharing(
    { title: t('i18n.pageTitle'), text, url },
    { copied: msg('share.copied'), notCopied: msg('share.notCopied') },
  );
  const canShare = 'share' in navigator;

  return (
    <>
      <input
        class="field"
        aria-label={t('share.link')}
        readOnly
        value={url}
        onFocus={(event) => {
          event.currentTarget.select();
        }}
      />
      <div class="actions">
        {canShare && (
          <button type="button" class="button primary" onClick={share}>
            <Icon name="share" /> {t('share.send')}
          </button>
        )}
        <button type="button" class={canShare ? 'button' : 'button primary'} onClick={copy}>
          {t('share.copy')}
        </button>
      </div>
      <p class="muted share-status" role="status">
        <Outcome text={status} />
      </p>
    </>
  );
}
