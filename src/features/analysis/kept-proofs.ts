// What reviews have proved of a deal. It can take long to find, so it outlasts a reload.
import * as v from 'valibot';
import { Table } from '../../core/engine/table';
import type { Play } from '../../core/play/play';
import { Count } from '../../core/play/saved';
import { dealPoolName } from '../../games/deal-pool';
import type { Session } from '../../session/session';
import type { Answer } from '../../solver/protocol';
import { Recent } from './recent';

/** A review proves two things at most. */
const MOST_PROOFS = 4;

export interface Proof extends Answer {
  readonly table: Table;
}

const ProofSchema = v.object({
  bytes: v.array(Count),
  verdict: v.picklist(['winnable', 'unwinnable']),
  line: v.array(v.string()),
});

const byDeal = new Recent('proofs', v.array(ProofSchema));

/** The same for every game to which the same proofs apply. */
export const dealName = ({ game, deal: { number, layout } }: Play): string =>
  [dealPoolName(game), game.variant.revision, layout ?? number].join(' ');

export function keptProofs(session: Session, play: Play): Proof[] {
  return (byDeal.get(session, dealName(play)) ?? []).map(({ bytes, verdict, line }) => ({
    table: new Table(Uint8Array.from(bytes), play.game.piles.length),
    verdict,
    line,
  }));
}

export function keepProofs(session: Session, play: Play, added: readonly Proof[]): void {
  if (added.length === 0) return;
  const keys = added.map(({ table }) => table.key());
  const earlier = keptProofs(session, play).filter(({ table }) => !keys.includes(table.key()));
  const proofs = [...earlier, ...added]
    .slice(-MOST_PROOFS)
    .map(({ table, verdict, line }) => ({ bytes: [...table.bytes], verdict, line }));
  byDeal.set(session, dealName(play), proofs);
}
