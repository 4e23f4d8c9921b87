import * as v from 'valibot';
import type { Records } from './backup';
import { isInProgress, type PlayRecord, setApart } from './play-record';
import type { Result } from './result';
import { SettingsSchema } from './settings';

/** Of two results of one game, the one to keep, whichever device asks. */
function kept(ours: Result, theirs: Result): Result {
  if (ours.outcome !== theirs.outcome) return ours.outcome === 'won' ? ours : theirs;
  if (ours.outcome === 'won') return theirs.endedAt < ours.endedAt ? theirs : ours;
  const later = theirs.endedAt > ours.endedAt ? theirs : ours;
  return ours.isImpossible || theirs.isImpossible ? { ...later, isImpossible: true } : later;
}

/** Whether `whole` has every move of `part`, in order from the deal. */
const carriesOn = (whole: PlayRecord, part: PlayRecord): boolean =>
  whole.origin.moveCount === part.origin.moveCount &&
  part.steps.every((codes, i) => whole.steps[i]?.join() === codes.join());

/** A game that was given up may have been brought back by Undo. */
const isSettled = (play: PlayRecord, result: Result | undefined): boolean =>
  result !== undefined && (result.outcome === 'won' || result.endedAt >= play.savedAt);

function mergedPlays(
  ours: readonly PlayRecord[],
  theirs: readonly PlayRecord[],
  results: ReadonlyMap<string, Result>,
): PlayRecord[] {
  const plays = new Map(ours.map((play) => [play.id, play]));
  for (const play of theirs.filter(isInProgress)) {
    const own = plays.get(play.id);
    if (own && carriesOn(own, play)) continue;
    const hasParted = own && !carriesOn(play, own);
    const added = hasParted ? setApart(play) : play;
    const isOver = [play, added].some(({ id }) => isSettled(play, results.get(id)));
    if (!isOver && !(hasParted && plays.has(added.id))) plays.set(added.id, added);
  }
  return [...plays.values()];
}

/** The backup's choices win, but lists add up. */
function mergedSettings(
  ours: Records['settings'],
  theirs: Records['settings'],
): Records['settings'] {
  const [a, b] = [v.parse(SettingsSchema, ours), v.parse(SettingsSchema, theirs)];
  return {
    ...ours,
    ...theirs,
    favourites: [...new Set([...a.favourites, ...b.favourites])],
    introduced: [...new Set([...a.introduced, ...b.introduced])],
    options: { ...a.options, ...b.options },
  };
}

/** Each game has one result afterwards, and merging the same records again changes nothing. */
export function merged(ours: Records, theirs: Records): Records {
  const results = new Map(ours.results.map((result) => [result.id, result]));
  for (const result of theirs.results) {
    results.set(result.id, kept(results.get(result.id) ?? result, result));
  }
  const plays = mergedPlays(ours.plays, theirs.plays, results);
  for (const play of plays.filter(isInProgress)) {
    if (!isSettled(play, results.get(play.id))) results.delete(play.id);
  }
  const settings = mergedSettings(ours.settings, theirs.settings);
  return { settings, plays, results: [...results.values()] };
}
