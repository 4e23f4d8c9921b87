import { useEffect, useState } from 'preact/hooks';
import { inBackground, type Message, Problem } from '../../core/engine/message';
import { DEAL_BUDGET } from '../../games/deal-pool';
import type { DealTrial } from '../../solver/protocol';
import { useSession } from '../../ui/use-session';
import { URGENCY } from '../analysis/requests';
import { DEALS_TRIED } from './odds';

/** A run of taps on one control starts no work until it ends. */
const SETTLE_MS = 250;
const REQUEST = { id: 'survey', urgency: URGENCY.survey, options: {}, budget: DEAL_BUDGET };

export interface Survey {
  /** Of deal 1 and up. */
  readonly trials: readonly DealTrial[];
  /** Why the solver stopped early. */
  readonly problem?: Message;
}

/** Has the solver try one deal after another of the game with this id, if there is one. */
export function useSurvey(variant: string | undefined): Survey {
  const { solver, clock } = useSession();
  const [survey, setSurvey] = useState<Survey & { variant?: string }>({ trials: [] });

  useEffect(() => {
    if (!variant) return;
    let isWanted = true;
    const goOn = async (trials: readonly DealTrial[]): Promise<void> => {
      try {
        const number = trials.length + 1;
        const trial = await solver((api) => api.tryDeal({ ...REQUEST, variant, number }));
        if (!trial || !isWanted) return;
        setSurvey({ variant, trials: [...trials, trial] });
        if (number < DEALS_TRIED) await goOn([...trials, trial]);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        if (isWanted) setSurvey({ variant, trials, problem: error.text });
      }
    };
    const cancel = clock.after(SETTLE_MS, () => void goOn([]));
    return (): void => {
      isWanted = false;
      cancel();
      inBackground(solver((api) => api.cancel(REQUEST.id)));
    };
  }, [variant]);

  return survey.variant === variant ? survey : { trials: [] };
}
