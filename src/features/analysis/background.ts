// The solver's work in the background: the next deals, and whether a lost one was impossible.
import { computed, effect, untracked } from '@preact/signals';
import { dealtTable } from '../../core/engine/deal';
import { attempt, inBackground, Problem } from '../../core/engine/message';
import { type Game, setUpGame } from '../../core/engine/variant';
import { type Grade, isDealtWinnable } from '../../core/play/play';
import { DEAL_BUDGET, DEALS_IN_STOCK, dealPoolOf, hasWinnableDeals } from '../../games/deal-pool';
import { listingOf } from '../../games/listings';
import { counts, type PlayRecord } from '../../records/play-record';
import type { Session } from '../../session/session';
import type { Analysis } from './analysis';
import { BUDGETS, requestFor } from './requests';

/** The deal's animation comes first. */
const DELAY_MS = 1500;
/** After this many numbers the battery matters more. An easy deal is rarer, but far quicker to rule out. */
const TRIES = { easy: 1000, medium: 100, hard: 100, ungraded: 150 };

/**
 * Fills the queue with deals of the grade that suits the player best, or of the next if that one
 * cannot be found. A game with no bundled deals, such as a player's own, gets ungraded ones.
 */
async function stockUp({ supply, solver }: Session, game: Game): Promise<void> {
  const groups = dealPoolOf(game) ? supply.gradesWanted(game) : [[undefined]];
  for (const grades of groups as (Grade | undefined)[][]) {
    for (;;) {
      const { length } = supply.prepared(game).filter(({ grade }) => grades.includes(grade));
      if (length >= DEALS_IN_STOCK) return;
      const from = supply.randomNumber();
      const grade = grades[from % grades.length];
      const search = { from, grade, tries: TRIES[grade ?? 'ungraded'] };
      const found = await solver((api) =>
        api.findDeal({ ...requestFor('prepare', game, DEAL_BUDGET), ...search }),
      );
      if (!found) return;
      if (found.number === undefined) break;
      supply.addPrepared(game, { number: found.number, kind: 'winnable', grade });
    }
  }
}

/** Tops the queue up after each deal, until it is told to stop. A new deal does not interrupt it. */
function keepStocked(analysis: Analysis, wanted: Game): () => void {
  const { session } = analysis;
  let cancel: (() => void) | undefined;
  const unsubscribe = session.game.id.subscribe(() => {
    cancel ??= session.clock.after(DELAY_MS, () => {
      cancel = (): void => {
        analysis.cancel('prepare');
      };
      inBackground(
        stockUp(session, wanted).finally(() => {
          cancel = undefined;
        }),
      );
    });
  });
  return () => {
    unsubscribe();
    cancel?.();
  };
}

async function excuseIfImpossible(session: Session, game: Game, lost: PlayRecord): Promise<void> {
  const { number, layout } = lost.deal;
  if (isDealtWinnable(lost.deal) || !hasWinnableDeals(game.variant)) return;
  const dealt = attempt(() => dealtTable(game, number, layout));
  if (dealt instanceof Problem) return;
  const request = {
    ...requestFor('impossible', game, BUDGETS.thorough),
    id: lost.id,
    table: dealt.bytes,
  };
  const verdict = await session.solver((api) => api.check(request));
  if (verdict === 'unwinnable') session.game.markImpossible(lost);
}

export function startBackgroundWork(analysis: Analysis): void {
  const { session } = analysis;
  const { game, saved, dealer, preferences } = session;

  /** Changes with the game on the table, and with the player's choices for its next deal. */
  const choices = computed(() => {
    const listing = game.play.value && listingOf(game.play.value.game);
    if (!listing || !hasWinnableDeals(listing.variant)) return undefined;
    const { deals, grade } = preferences.dealingFor(listing);
    return deals === 'winnable'
      ? JSON.stringify([listing.id, grade, dealer.optionsFor(listing)])
      : undefined;
  });
  effect(() => {
    const play = choices.value && game.play.peek();
    if (!play) return;
    const options = untracked(() => dealer.optionsFor(listingOf(play.game)));
    return keepStocked(analysis, setUpGame(play.game.variant, options));
  });

  /** The game that has just been lost, whether played out or given up for a new deal. */
  const lostId = computed(() =>
    game.outcome.value === 'lost' ? game.id.value : game.play.value?.previousId,
  );
  const lost = computed(() => (lostId.value ? saved.lost(lostId.value) : undefined));
  computed(() => lost.value?.id).subscribe(() => {
    const [record, variant] = [lost.peek(), game.play.peek()?.game.variant];
    if (record && variant && counts(record) && !record.isImpossible)
      inBackground(excuseIfImpossible(session, setUpGame(variant, record.options), record));
  });
}
