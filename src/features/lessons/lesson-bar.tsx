import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useTranslator } from '../../i18n/use-translator';
import type { LessonMode } from '../../session/table-state';
import { Tool } from '../../table/toolbar';
import { useSession } from '../../ui/use-session';

export function LessonBar({ mode }: { readonly mode: LessonMode }): JSX.Element {
  const t = useTranslator();
  const { table } = useSession();
  const { caption, step, steps } = mode;
  const isOver = step > steps;
  const words = useRef<HTMLDivElement>(null);
  // The last step may have been scrolled, and the instruction comes first.
  useLayoutEffect(() => {
    words.current?.scrollTo(0, 0);
  }, [step]);
  return (
    <>
      <section class="caption lesson" aria-label={t('status.lesson')}>
        <div ref={words} class="caption-words" role="status" tabIndex={0}>
          <p>{t(caption.text)}</p>
          <p class="notice-detail">{t(caption.detail ?? [])}</p>
        </div>
      </section>
      <nav
        class={isOver ? 'toolbar lesson-tools over' : 'toolbar lesson-tools'}
        aria-label={t('lesson.steps')}
      >
        {!isOver && <p>{t('lesson.step', { step, steps })}</p>}
        <Tool
          icon={isOver ? 'play' : 'close'}
          label={t(isOver ? 'lesson.startPlaying' : 'lesson.end')}
          onClick={() => {
            table.returnToPlay();
          }}
        />
      </nav>
    </>
  );
}
