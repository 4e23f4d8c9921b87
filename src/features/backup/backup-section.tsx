import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Message, msg, Problem, type Text } from '../../core/engine/message';
import { useTranslator } from '../../i18n/use-translator';
import { mustShareFiles } from '../../platform/browsers';
import { Outcome } from '../../ui/outcome';
import '../../ui/styles/records.css';
import { useSession } from '../../ui/use-session';
import { importBackup, makeBackup } from './backup-file';
import { downloadFile, shareFile } from './save-file';

interface Progress {
  readonly status?: Text;
  readonly problem?: Text;
  readonly isBusy?: boolean;
}

export function BackupSection(): JSX.Element {
  const t = useTranslator();
  const session = useSession();
  const [{ status, problem, isBusy }, setProgress] = useState<Progress>({});
  /** A backup that waits for the tap that sharing it needs. */
  const [ready, setReady] = useState<File>();
  const picker = useRef<HTMLInputElement>(null);

  async function run(doing: Message, failed: Message, work: () => Promise<Text>): Promise<void> {
    if (isBusy) return;
    setProgress({ status: doing, isBusy: true });
    try {
      setProgress({ status: await work() });
    } catch (error) {
      setProgress({ problem: [error instanceof Problem ? error.text : [], failed] });
      if (!(error instanceof Problem)) throw error;
    }
  }

  const exporting = (work: () => Promise<Text>) => (): void =>
    void run(msg('backup.exporting'), msg('backup.notSaved'), work);

  async function exportBackup(): Promise<Message> {
    const file = await makeBackup(session);
    if (!mustShareFiles()) return downloadFile(file);
    setReady(file);
    return msg('backup.ready');
  }

  return (
    <section class="panel backup">
      <h2>{t('backup.title')}</h2>
      <p class="muted">{t('backup.says')}</p>
      <div class="actions">
        <button
          type="button"
          class="button"
          aria-disabled={isBusy}
          onClick={exporting(exportBackup)}
        >
          {t('backup.export')}
        </button>
        <button
          type="button"
          class="button"
          aria-disabled={isBusy}
          onClick={() => {
            if (!isBusy) picker.current?.click();
          }}
        >
          {t('backup.import')}
        </button>
        {ready && (
          <button
            type="button"
            class="button primary"
            aria-disabled={isBusy}
            onClick={exporting(() => shareFile(ready))}
          >
            {t('backup.share')}
          </button>
        )}
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          setReady(undefined);
          if (file)
            void run(msg('backup.importing'), msg('backup.unchanged'), () =>
              importBackup(session, file),
            );
          // Or choosing the same file again would be no change.
          currentTarget.value = '';
        }}
      />
      <p role="status">
        <Outcome text={status} />
      </p>
      <p class="problem" role="alert">
        <Outcome text={problem} />
      </p>
    </section>
  );
}
