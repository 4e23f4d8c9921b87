import type { JSX } from 'preact';
import { msg, type Text } from '../../core/engine/message';
import type { Game } from '../../core/engine/variant';
import { GRADES } from '../../core/play/play';
import { gradesNearest, gradesOf } from '../../games/deal-pool';
import { useTranslator } from '../../i18n/use-translator';
import type { Settings } from '../../records/settings';
import { Choice } from '../../ui/choice';

interface GradeChoiceProps {
  /** The game with the options of its next deal, unless the choice is for every game. */
  readonly game?: Game | undefined;
  readonly value: Settings['grade'] | undefined;
  /** In place of what the chosen grade means. */
  readonly says?: Text | undefined;
  readonly disabled?: boolean;
  readonly onChange: (grade: Settings['grade']) => void;
}

/** What the next deal will be like, which is not what was asked for if the game has no such deals. */
function meaning(game: Game | undefined, grade: Settings['grade']): Text {
  if (grade === 'any') return msg('options.grade.any.says');
  const [dealt = grade] = game ? gradesNearest(game, grade) : [];
  const says = msg(`options.grade.${dealt}.says`);
  return dealt === grade ? says : [msg('options.grade.missing', { grade, dealt }), says];
}

export function GradeChoice(props: GradeChoiceProps): JSX.Element {
  const { game, value, says, disabled, onChange } = props;
  const t = useTranslator();
  if (game && gradesOf(game).length === 0)
    return <p class="muted">{t('options.grade.ungraded')}</p>;
  return (
    <Choice
      label={t('options.grade')}
      says={t(says ?? meaning(game, value ?? 'any'))}
      value={value}
      choices={(['any', ...GRADES] as const).map((grade) => ({
        value: grade,
        label: t(`options.grade.${grade}`),
      }))}
      disabled={disabled}
      onChange={onChange}
    />
  );
}
