import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { completeOptions } from '../../engine/options';
import { setUpGame } from '../../engine/variant';
import type { Play } from '../../play/play';
import { newDeal } from '../../state/dealing';
import { changeSettings, settings } from '../../state/settings';
import { hasWinnableDeals } from '../../state/supply';
import { Choice } from '../kit/choice';
import { Sheet } from '../kit/sheet';
import { closeSheet, closing } from './closing';

const GRADE_CHOICES = [
  { value: 'any', label: 'Any' },
  { value: 'easy', label: 'Easy' },
  { value: 'medium', label: 'Medium' },
  { value: 'hard', label: 'Hard' },
] as const;

export function DealSheet({ play }: { readonly play: Play }): JSX.Element {
  const { variant } = play.game;
  const chosen = useSignal(play.game.options);
  const options = completeOptions(variant, chosen.value);
  const { deals, grade } = settings.value;

  function deal(): void {
    changeSettings({ options: { ...settings.peek().options, [variant.id]: options } });
    void newDeal(setUpGame(variant, options));
  }

  return (
    <Sheet title="Game options" onClose={closeSheet}>
      {Object.entries(variant.options).map(([name, option]) => (
        <Choice
          key={name}
          {...option}
          value={options[name] ?? ''}
          disabled={variant.forced?.(options)[name] !== undefined}
          onChange={(value) => (chosen.value = { ...chosen.value, [name]: value })}
        />
      ))}
      {hasWinnableDeals(variant) && (
        <>
          <Choice
            label="Deals"
            says="The solver has won every winnable deal, seeing all the cards. A random deal may be impossible."
            value={deals}
            choices={[
              { value: 'winnable', label: 'Winnable' },
              { value: 'random', label: 'Random' },
            ]}
            onChange={(value) => {
              changeSettings({ deals: value });
            }}
          />
          <Choice
            label="Difficulty"
            says="This goes by how often a simple player who cannot see hidden cards wins the deal."
            value={grade}
            choices={GRADE_CHOICES}
            disabled={deals === 'random'}
            onChange={(value) => {
              changeSettings({ grade: value });
            }}
          />
        </>
      )}
      <button type="button" class="button primary" onClick={closing(deal)}>
        Deal a new game
      </button>
    </Sheet>
  );
}
