import type { JSX } from 'preact';
import { formatNumber } from '../../engine/names';
import { type Play, scoreOf, stepAt } from '../../play/play';
import { reviewGame } from '../../state/assist/review';
import { sheet } from '../../state/current';
import { newDeal } from '../../state/dealing';
import { rivalInWords, watchRival } from '../assist/rival';
import { formatClock } from '../format';
import { Icon } from '../kit/icon';
import { Sheet } from '../kit/sheet';
import { WinComparison } from '../records/win-comparison';
import { closeSheet, closing } from './closing';

function RivalNote({ play }: { readonly play: Play }): JSX.Element | null {
  if (!play.rival) return null;
  return (
    <>
      <p>{rivalInWords(play.rival)}</p>
      <button
        type="button"
        class="button"
        onClick={closing(() => {
          watchRival(play);
        })}
      >
        <Icon name="play" />
        Watch their game
      </button>
    </>
  );
}

export function WonSheet({ play }: { readonly play: Play }): JSX.Element {
  const score = scoreOf(play);
  const figures = [
    ['Time', formatClock(play.elapsedMs)],
    ['Moves', formatNumber(stepAt(play).moveCount)],
    ...(score === undefined ? [] : [['Score', formatNumber(score)]]),
  ];
  return (
    <Sheet title="You won" onClose={closeSheet}>
      <dl class="tally">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt class="muted">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <WinComparison play={play} />
      <RivalNote play={play} />
      <button type="button" class="button primary" onClick={closing(newDeal)}>
        <Icon name="new" />
        New deal
      </button>
      <div class="actions">
        <button type="button" class="button" onClick={closing(reviewGame)}>
          <Icon name="review" />
          Review
        </button>
        <button type="button" class="button" onClick={() => (sheet.value = 'share')}>
          <Icon name="share" />
          Share
        </button>
      </div>
    </Sheet>
  );
}
