import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Problem, type Text } from '../../core/engine/message';
import { useTranslator } from '../../i18n/use-translator';
import { LONGEST_SIDE, type PhotoUse } from '../../records/photos';
import { Outcome } from '../../ui/outcome';
import { useSession } from '../../ui/use-session';
import './photo.css';
import { choosePhoto, LARGEST_FILE_MB, removePhoto } from './photos';

export function PhotoPicker({ use }: { readonly use: PhotoUse }): JSX.Element {
  const t = useTranslator();
  const session = useSession();
  const [{ problem, isBusy }, setProgress] = useState<{ problem?: Text; isBusy?: boolean }>({});
  const picker = useRef<HTMLInputElement>(null);
  const chooser = useRef<HTMLButtonElement>(null);

  async function run(work: () => Promise<void>): Promise<void> {
    if (isBusy) return;
    setProgress({ isBusy: true });
    try {
      await work();
      setProgress({});
    } catch (error) {
      setProgress(error instanceof Problem ? { problem: error.text } : {});
      if (!(error instanceof Problem)) throw error;
    }
  }

  return (
    <div class="photo-picker">
      <button
        ref={chooser}
        type="button"
        class="button"
        aria-disabled={isBusy}
        onClick={() => {
          if (!isBusy) picker.current?.click();
        }}
      >
        {t(`photo.choose.${use}`)}
      </button>
      {session.preferences.photos.value[use] && (
        <button
          type="button"
          class="button"
          aria-disabled={isBusy}
          onClick={() => {
            // This button is about to go.
            chooser.current?.focus();
            void run(() => removePhoto(session, use));
          }}
        >
          {t(`photo.remove.${use}`)}
        </button>
      )}
      <input
        ref={picker}
        type="file"
        accept="image/*"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) void run(() => choosePhoto(session, use, file));
          // Or choosing the same file again would be no change.
          currentTarget.value = '';
        }}
      />
      {problem && (
        <p class="problem" role="alert">
          <Outcome text={problem} />
        </p>
      )}
      <p class="muted">
        {t(`photo.says.${use}`, { limit: LARGEST_FILE_MB, pixels: LONGEST_SIDE[use] })}
      </p>
    </div>
  );
}
