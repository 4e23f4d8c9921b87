import type { Options } from '../../core/engine/options';
import { listingOf } from '../../games/listings';
import type { Play } from '../../core/play/play';
import type { Notice } from '../../session/notices';
import type { Session } from '../../session/session';
import { chooseOptions } from './choose-options';

/**
 * What a game asks of a new player, unless they or a link have settled its rules already. `next` is
 * said once they have answered.
 */
export function firstQuestion(
  session: Session,
  { game, deal, isTouched }: Play,
  named: Options,
  next: Notice,
): Notice | undefined {
  const listing = listingOf(game);
  const isSettled =
    isTouched ||
    deal.kind === 'chosen' ||
    deal.kind === 'daily' ||
    deal.task !== undefined ||
    session.preferences.optionsFor(listing);
  const [name, option] =
    Object.entries(game.variant.options).find(([, each]) => each.question) ?? [];
  if (isSettled || !name || name in named || !option?.question) return undefined;
  const answer = (value: string) => (): void => {
    chooseOptions(session, listing, { [name]: value });
    if (value !== game.options[name]) session.dealer.newDeal();
    session.notices.offer(next);
  };
  return {
    text: option.question,
    actions: option.choices.map(({ label, value }) => ({ label, run: answer(value) })),
  };
}
