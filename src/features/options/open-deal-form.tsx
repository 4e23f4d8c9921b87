import type { JSX } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import { type Message, Problem } from '../../core/engine/message';
import type { Options } from '../../core/engine/options';
import { setUpGame } from '../../core/engine/variant';
import type { Listing } from '../../games/listings';
import { useTranslator } from '../../i18n/use-translator';
import { Outcome } from '../../ui/outcome';
import '../../ui/styles/records.css';
import { useClosing } from '../../ui/use-closing';
import { useSession } from '../../ui/use-session';
import { readTypedDeal, type TypedDeal } from './typed-deal';

const scrollIntoView = (element: Element | null): void =>
  element?.scrollIntoView({ block: 'nearest' });

export const OPEN_DEAL_FORM = 'open-deal';

interface OpenDealFormProps {
  readonly listing: Listing;
  readonly options: Options;
  readonly text: string;
  readonly setText: (text: string) => void;
}

/** The sheet's main button submits it. */
export function OpenDealForm({ listing, options, text, setText }: OpenDealFormProps): JSX.Element {
  const t = useTranslator();
  const session = useSession();
  const closing = useClosing();
  const [{ problem, givenUp }, setAnswer] = useState<{ problem?: Message } & Partial<TypedDeal>>(
    {},
  );
  const id = useId();
  const { pasting } = useMemo(() => setUpGame(listing.variant), [listing.variant]);

  /** A one-line field would lose a layout's line breaks. */
  function pasteLayout(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData('text') ?? '';
    if (!pasting?.isLayout(pasted)) return;
    event.preventDefault();
    setText(pasted.trim().replaceAll(/\r?\n/g, ' | '));
    setAnswer({});
  }

  async function open(isAfresh: boolean): Promise<void> {
    try {
      const typed = await readTypedDeal(session, text, listing, options);
      if (typed.givenUp && !isAfresh) setAnswer(typed);
      else {
        session.table.closeSheet();
        session.router.navigate(typed.hash);
      }
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      setAnswer({ problem: error.text });
    }
  }

  return (
    <>
      <form
        id={OPEN_DEAL_FORM}
        class="open-deal"
        onSubmit={(event) => {
          event.preventDefault();
          void open(false);
        }}
      >
        <label class="control-label" for={id}>
          {t('options.numberOrLink')}
        </label>
        <input
          id={id}
          class="field"
          value={text}
          placeholder={t('options.example')}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          enterkeyhint="go"
          aria-invalid={Boolean(problem)}
          aria-describedby={`${id}-problem`}
          onPaste={pasteLayout}
          onInput={(event) => {
            setText(event.currentTarget.value);
            setAnswer({});
          }}
        />
        {pasting && !problem && <p class="muted">{t(pasting.says)}</p>}
        <p id={`${id}-problem`} class="problem" role="alert">
          <Outcome text={problem} />
        </p>
      </form>
      {givenUp && (
        <div class="stack" role="alert" ref={scrollIntoView}>
          <p>{t('options.givenUp')}</p>
          <div class="actions">
            <button
              type="button"
              class="button primary"
              onClick={closing(() => session.opener.resume(givenUp))}
            >
              {t('stats.takeUp')}
            </button>
            <button type="button" class="button" onClick={() => void open(true)}>
              {t('options.afresh')}
            </button>
          </div>
        </div>
      )}
    </>
  );
}
