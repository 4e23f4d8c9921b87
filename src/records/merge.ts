import * as v from 'valibot';
import type { Records } from './backup';
import { changedGame, type GameChange, type GameEntry, mergeGames } from './ledger';
import { PHOTO_USES, type PhotoRecords } from './photos';
import { counts } from './play-record';
import { SettingsSchema } from './settings';

type Games = Pick<Records, 'plays' | 'results'>;

function gamesOf({ plays, results }: Games): Map<string, GameEntry> {
  const games = new Map<string, GameEntry>();
  const add = (id: string, entry: GameEntry): void => {
    const known = games.get(id);
    games.set(id, known ? mergeGames(known, entry) : entry);
  };
  for (const result of results) add(result.id, { copies: [], result });
  for (const copy of plays) add(copy.id, { copies: [copy] });
  return games;
}

function recordsOf(games: ReadonlyMap<string, GameEntry>): Games {
  const entries = [...games.values()];
  return {
    plays: entries.flatMap(({ copies }) => copies),
    results: entries.flatMap(({ result }) => result ?? []),
  };
}

/** The records as they will be once the changes are stored. */
export function afterChanges(records: Games, changes: readonly GameChange[]): Games {
  if (changes.length === 0) return { plays: records.plays, results: records.results };
  const games = gamesOf(records);
  for (const change of changes)
    games.set(change.id, changedGame(games.get(change.id) ?? { copies: [] }, change));
  return recordsOf(games);
}

/** The backup's choices win, but lists add up, and a game that has a name here keeps it. */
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
    ownGames: [...new Set([...a.ownGames, ...b.ownGames])],
    ownNames: { ...b.ownNames, ...a.ownNames },
    options: { ...a.options, ...b.options },
    choices: { ...a.choices, ...b.choices },
  };
}

/** The backup's photos that were chosen later than those that are here. */
export function laterPhotos(ours: PhotoRecords, theirs: PhotoRecords): PhotoRecords {
  const later = PHOTO_USES.filter(
    (use) => (theirs[use]?.chosenAt ?? -1) > (ours[use]?.chosenAt ?? -1),
  );
  return Object.fromEntries(later.map((use) => [use, theirs[use]]));
}

/** A backup that has lost its photo does not take away the table or the back in use. */
export function withoutMissingPhotos(
  settings: Records['settings'],
  photos: PhotoRecords,
): Records['settings'] {
  const missing: string[] = PHOTO_USES.filter((use) => settings[use] === 'photo' && !photos[use]);
  return Object.fromEntries(Object.entries(settings).filter(([name]) => !missing.includes(name)));
}

/** Each game has one result afterwards, and merging the same records again changes nothing. */
export function merged(ours: Records, theirs: Records): Records {
  // The game on the table stays the last played.
  const latest = ours.plays.reduce((serial, play) => Math.max(serial, play.serial), 0) || Infinity;
  const plays = theirs.plays
    .filter((play) => counts(play) && play.outcome !== 'won')
    .map((play) => ({ ...play, serial: Math.min(play.serial, latest - 1) }));
  const games = gamesOf(ours);
  for (const [id, entry] of gamesOf({ plays, results: theirs.results })) {
    const own = games.get(id);
    games.set(id, own ? mergeGames(own, entry) : entry);
  }
  return { settings: mergedSettings(ours.settings, theirs.settings), ...recordsOf(games) };
}
