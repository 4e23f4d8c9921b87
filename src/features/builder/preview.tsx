import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Problem } from '../../core/engine/message';
import type { Variant } from '../../core/engine/variant';
import { useTranslator } from '../../i18n/use-translator';
import { DealPicture } from '../../table/pictures/deal-picture';
import { DEALS_TRIED, oddsInWords, oddsOf, warningOf } from './odds';
import type { Survey } from './use-survey';

interface PreviewProps {
  readonly variant: Variant | Problem;
  readonly survey: Survey;
}

/** Gives an element the height of the screen's header, whose title may take two lines. */
function useHeaderHeight(): RefObject<HTMLElement | null> {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const header = element.current?.closest('.screen')?.firstElementChild;
    if (!header) return;
    const observer = new ResizeObserver(() => {
      // Easy to see zooms the screen's body, and lengths in it, but not the header.
      const zoom = Number(getComputedStyle(header.nextElementSibling ?? header).zoom) || 1;
      const height = header.getBoundingClientRect().height / zoom;
      element.current?.style.setProperty('--header', `${height}px`);
    });
    observer.observe(header);
    return (): void => {
      observer.disconnect();
    };
  }, []);
  return element;
}

/** The deal and its odds, which stay in view while the rules are changed. */
export function Preview({ variant, survey }: PreviewProps): JSX.Element {
  const t = useTranslator();
  const section = useHeaderHeight();
  const lastDealt = useRef<Variant>(undefined);
  const isRefused = variant instanceof Problem;
  if (!isRefused) lastDealt.current = variant;
  const tally = oddsOf(survey.trials);
  const { tried, won, lost, undecided } = tally;
  const [figure, ordinary] = oddsInWords(tally);
  const warning = survey.problem ?? warningOf(tally);
  const isMeasuring = !isRefused && !survey.problem && tried < DEALS_TRIED;
  const share = (count: number): { width: string } => ({
    width: `${(100 * count) / DEALS_TRIED}%`,
  });
  return (
    <section
      ref={section}
      class={isRefused ? 'preview refused' : 'preview'}
      aria-label={t('builder.odds')}
    >
      {lastDealt.current && (
        <DealPicture variant={lastDealt.current} label={t('builder.picture')} />
      )}
      <div class="odds" role="status" aria-busy={isMeasuring}>
        {isRefused ? (
          <p class="warning">{t(variant.text)}</p>
        ) : (
          <>
            <p>
              <strong>{figure && t(figure)}</strong> {ordinary && t(ordinary)}
            </p>
            {warning && <p class="warning">{t(warning)}</p>}
            {/* A part-filled bar of wins would read as the chance of winning. */}
            {isMeasuring ? (
              <div class="odds-bar measuring">
                <span style={share(tried)} />
              </div>
            ) : (
              <div class="odds-bar">
                <span class="won" style={share(won)} />
                <span class="undecided" style={share(undecided)} />
                <span class="lost" style={share(lost)} />
              </div>
            )}
            <p class="tally">
              {isMeasuring
                ? t('builder.odds.soFar', { tried, count: DEALS_TRIED })
                : tried > 0 && t('builder.odds.tally', { tried, won, lost, undecided })}
            </p>
          </>
        )}
      </div>
    </section>
  );
}
