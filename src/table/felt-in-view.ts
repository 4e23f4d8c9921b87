import type { Caption } from '../core/engine/board';
import { labelledGame } from '../core/play/labels';
import type { Translator } from '../i18n/translator';
import { captionText } from './caption';
import { type PrintedBadge, printedBadges, type PrintedPlace, printedPlaces } from './print';
import type { TableView } from './table-view';

interface Felt {
  readonly places: readonly PrintedPlace[];
  readonly badges: readonly PrintedBadge[];
  readonly cardWidth: number;
}

/** What is printed on the felt for the position on show. */
export function feltInView(view: TableView, say: Translator): Felt | undefined {
  const { table, preferences } = view.session;
  const [seen, t, play] = [view.seen.value, table.position.value, table.shown.peek()];
  if (!seen || !t || !play) return undefined;
  const { letters } = preferences.settings.value;
  const print = (caption: Caption): string => captionText(say, letters, caption);
  return {
    places: printedPlaces(seen, t, print),
    badges: printedBadges({ ...seen, game: labelledGame(play) }, t, print),
    cardWidth: seen.arrangement.card.width,
  };
}
