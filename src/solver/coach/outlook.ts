// What a player minds in a game of columns. Every outlook was fitted by playing many deals.

/** What counts against a position. A weight below zero counts in its favour. */
const INDIFFERENT = {
  card: 0,
  hidden: 0,
  /** What a hidden card adds for each one under it. */
  deep: 0,
  waste: 0,
  /** A card on the right rank of another suit, and what each rank above 7 adds to that. */
  mixed: 0,
  mixedRank: 0,
  /** A card that does not fit, and what it adds on one of its own rank or on a lower one. */
  broken: 0,
  level: 0,
  rising: 0,
  /** Such a card, by the hope of moving it. */
  mendable: 0,
  /** Each pair of cards in one run, so that a long run is better than two short ones. */
  together: 0,
  /** The square of a column's length. */
  tall: 0,
  /** A column with hidden cards, and one that does not start with a king in view. */
  unopened: 0,
  lowBase: 0,
  /** Each rank that can be built on, and each card in view too many that waits for that rank. */
  top: 0,
  wanted: 0,
  /** Each two ranks in sequence at the ends of columns, and each rank that a whole run can move to. */
  neighbours: 0,
  ready: 0,
  noSpace: 0,
  /** A column that can never be emptied. It costs less by the hope that it will be. */
  column: 0,
};

export type Weights = typeof INDIFFERENT;

export interface Outlook {
  readonly weights: Partial<Weights>;
  /** What is added to them for each card that is still hidden in the columns. */
  readonly perHidden?: Partial<Weights>;
  /** What is added to them for a table that is about to be dealt on. */
  readonly beforeDeal?: Partial<Weights>;
  /** The hope of emptying a column of one run, and what is left of it after each thing in the way. */
  readonly hope: Readonly<Record<'first' | 'hidden' | 'broken' | 'mixed' | 'king', number>>;
  /** Each move that is made before a card turns up, and so without knowing it. */
  readonly haste: number;
  /** How much worse the table may look for the sake of turning up a card before the next deal. */
  readonly curiosity: number;
  /** Whether it pays to try the best lines with the cards that might show. */
  readonly foresees: boolean;
}

export function weightsAt(outlook: Outlook, hiddenCards: number, isBeforeDeal: boolean): Weights {
  const { perHidden, beforeDeal } = outlook;
  const weights = { ...INDIFFERENT, ...outlook.weights };
  for (const name of Object.keys(weights) as (keyof Weights)[]) {
    weights[name] += hiddenCards * (perHidden?.[name] ?? 0);
    if (isBeforeDeal) weights[name] += beforeDeal?.[name] ?? 0;
  }
  return weights;
}
