import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { useTranslator } from '../i18n/use-translator';
import './styles/sheet.css';
import { Icon } from './icon';
import { useSession } from './use-session';

interface SheetProps {
  readonly title: string;
  /** The player dismissed the sheet: stop rendering it. */
  readonly onClose: () => void;
  /** In place of `onClose`, for a press beside the sheet. */
  readonly onPressOutside?: () => void;
  /** Stays in view while the rest scrolls. */
  readonly footer?: ComponentChildren;
  /** A class, for a sheet that has a look of its own. */
  readonly look?: string;
  /** Its choices change its words. It scrolls, since growing would move them from under the thumb. */
  readonly keepsHeight?: boolean;
  readonly children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Sheet(props: SheetProps): JSX.Element {
  const { title, onClose, onPressOutside = onClose, footer, look, keepsHeight, children } = props;
  const t = useTranslator();
  const { router } = useSession();
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const pressedOutside = useRef(false);
  const titleId = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    const opener = document.activeElement;
    element?.showModal();
    heading.current?.focus();
    return (): void => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }, []);

  // Escape and Android's Back cancel the dialog; a browser's own Back only moves the history.
  const latestOnClose = useRef(onClose);
  latestOnClose.current = onClose;
  useLayoutEffect(
    () =>
      router.takeBack(() => {
        latestOnClose.current();
      }),
    [],
  );

  return (
    <dialog
      ref={dialog}
      class={`sheet ${look ?? ''}`}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file picker inside the sheet sends a cancel event too.
        if (event.target === dialog.current) onClose();
      }}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === dialog.current;
      }}
      onClickCapture={({ currentTarget: sheet }) => {
        if (!keepsHeight) return;
        // As a share of the screen, which may yet be turned.
        const share = sheet.getBoundingClientRect().height / document.documentElement.clientHeight;
        sheet.style.height ||= `${100 * share}%`;
      }}
      onClick={(event) => {
        if (pressedOutside.current && event.target === dialog.current) onPressOutside();
      }}
    >
      <header>
        <h2 ref={heading} id={titleId} tabIndex={-1}>
          {title}
        </h2>
        <button type="button" class="icon-button" aria-label={t('ui.close')} onClick={onClose}>
          <Icon name="close" />
        </button>
      </header>
      <div class="sheet-body stack">{children}</div>
      {footer && <footer class="actions">{footer}</footer>}
    </dialog>
  );
}
