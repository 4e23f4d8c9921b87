import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Message, Problem } from '../../core/engine/message';
import { isLanguage, LANGUAGE_CODES, LANGUAGES, phoneLanguage } from '../../i18n/languages';
import { useCatalogues, useTranslator } from '../../i18n/use-translator';
import { Choice } from '../../ui/choice';
import { Outcome } from '../../ui/outcome';
import '../../ui/styles/records.css';
import { useSession } from '../../ui/use-session';

/** A language is stored as the choice only once its words have arrived. */
export function LanguageSetting(): JSX.Element {
  const t = useTranslator();
  const catalogues = useCatalogues();
  const { preferences } = useSession();
  const { language } = preferences.settings.value;
  const [{ awaited, problem }, setState] = useState<{ awaited?: string; problem?: Message }>({});
  const latest = useRef('');

  async function choose(choice: string): Promise<void> {
    latest.current = choice;
    setState({ awaited: choice });
    try {
      await catalogues.change(isLanguage(choice) ? choice : phoneLanguage(navigator.languages));
      if (latest.current !== choice) return;
      preferences.change({ language: choice });
      setState({});
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      if (latest.current === choice) setState({ problem: error.text });
    }
  }

  return (
    <div class="languages">
      <Choice
        label={t('settings.language')}
        value={awaited ?? (isLanguage(language) ? language : 'auto')}
        choices={[
          { value: 'auto', label: t('settings.language.auto') },
          ...LANGUAGE_CODES.map((value) => ({ value, label: LANGUAGES[value].name })),
        ]}
        onChange={(choice: string) => void choose(choice)}
      />
      <p class="problem" role="alert">
        <Outcome text={problem} />
      </p>
    </div>
  );
}
