import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Text } from '../core/engine/message';
import { useTranslator } from '../i18n/use-translator';

/** What came of a press. It scrolls into view, since its button may be the last thing on show. */
export function Outcome({ text }: { readonly text: Text | undefined }): JSX.Element | null {
  const words = useTranslator()(text ?? []);
  const element = useRef<HTMLSpanElement>(null);
  // Not on `words`, or a change of language would scroll back to an old outcome.
  useLayoutEffect(() => {
    element.current?.scrollIntoView({ block: 'nearest' });
  }, [text]);
  return words ? (
    <span ref={element} class="outcome">
      {words}
    </span>
  ) : null;
}
