import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useTranslator } from '../../i18n/use-translator';

interface GroupProps {
  readonly title: string;
  /** It is out of sight of the choice of language, so it may take new words this many frames late. */
  readonly lag?: number;
  readonly children: ComponentChildren;
}

/** Settings under a heading. Laying them all out in a new language would take one long frame. */
export function Group({ title, lag = 0, children }: GroupProps): JSX.Element {
  const { locale } = useTranslator();
  const [waited, setWaited] = useState({ locale, frames: lag });
  const frames = waited.locale === locale ? waited.frames : 0;
  useEffect(() => {
    if (frames < lag) setWaited({ locale, frames: frames + 1 });
  }, [locale, frames]);
  return (
    <section class={frames < lag ? 'stack titled-group lagging' : 'stack titled-group'}>
      <h2>{title}</h2>
      <div class="panel settings-group">{children}</div>
    </section>
  );
}
