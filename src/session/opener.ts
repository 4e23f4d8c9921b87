import { batch, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { attempt, excerpt, type Message, msg, Problem } from '../core/engine/message';
import { completeOptions, type Options } from '../core/engine/options';
import { setUpGame } from '../core/engine/variant';
import { includesEdits } from '../core/play/edits';
import type { Play } from '../core/play/play';
import { type Listing, listingOf } from '../games/listings';
import type { Route, Router } from '../platform/router';
import type { GameStorage } from '../platform/storage/storage';
import { type PlayLink, playHash, readPlayLink } from '../records/links';
import { isInProgress, type PlayRecord } from '../records/play-record';
import type { Dealer } from './dealer';
import type { Notices } from './notices';
import type { OwnGame } from './own-game';
import type { SavedGames } from './saved-games';
import type { TableState } from './table-state';

/** The games, whose code may have to be downloaded. */
export interface GameLibrary {
  /** The game of a first visit. */
  readonly first: Listing;
  /** Rejects with a `Problem` if the code cannot be had. */
  readonly load: (id: string) => Promise<Listing | undefined>;
}

interface Parts {
  readonly router: Router;
  readonly library: GameLibrary;
  /** The first words of the addresses of the screens that cover the table. */
  readonly screens: readonly string[];
  readonly game: OwnGame;
  readonly table: TableState;
  readonly dealer: Dealer;
  readonly saved: SavedGames;
  readonly storage: GameStorage;
  readonly notices: Notices;
}

/** What an address asks for. */
interface Wish {
  /** The saved games that would do, the best first. */
  readonly records: () => readonly PlayRecord[];
  readonly otherwise: () => Play;
  readonly link?: PlayLink;
}

/** A game that an address has just put on the table. */
export interface Arrival {
  readonly play: Play;
  /** The address carried someone else's game to beat. */
  readonly isChallenge: boolean;
  /** The player came for the game's lesson. */
  readonly isForLesson: boolean;
  /** The options that the address named. */
  readonly named: Options;
}

const isUnfinished = ({ outcome, isPractice }: PlayRecord): boolean => !outcome && !isPractice;

/** Keeps the table and the address in step. */
export class Opener {
  private readonly opening = signal(false);
  private readonly arrived = signal<Arrival | undefined>(undefined);
  /** What was asked for while the saved games could not be read. */
  private unanswered: Wish | undefined;
  private isLessonWanted = false;

  /** The address names a game that is not on the table yet. */
  readonly isOpening: ReadonlySignal<boolean> = this.opening;
  readonly arrival: ReadonlySignal<Arrival | undefined> = this.arrived;

  constructor(private readonly parts: Parts) {
    const { router, game, storage } = parts;
    let wasAway = false;
    router.route.subscribe((route) => {
      // Back from a screen finds the table as it now is, whatever its address was.
      this.follow(wasAway && route.isReturn && game.play.peek() ? { ...route, id: '' } : route);
      wasAway = route.screen !== 'play';
    });
    effect(() => {
      const play = game.play.value;
      if (!play || router.route.value.screen !== 'play' || this.opening.value) return;
      const hash = playHash(play.game, play.deal.number, play.deal.layout);
      untracked(() => {
        router.showAddress(hash);
      });
    });
    storage.isRead.subscribe((isRead) => {
      if (isRead) this.offerMissedGame();
    });
  }

  /** Goes to the table with a saved game: one in progress, or a lost one from the history. */
  async resume(record: PlayRecord, how?: 'task'): Promise<void> {
    const { game, dealer } = this.parts;
    const own = game.play.peek();
    const isOnTable = own?.id === record.id && includesEdits(own.edits, record.edits);
    const play = isOnTable ? undefined : await this.restore([record]);
    if (play && record.isGivenUp) dealer.takeUp(play);
    else if (play) dealer.open(play);
    this.goToTable(how);
  }

  /** Goes to the table with a challenge or a puzzle at its start. */
  startTask(play: Play): void {
    this.parts.dealer.open(play);
    this.goToTable('task');
  }

  /** Goes to a game's address, and asks for its lesson once it is on the table. */
  openForLesson(hash: string): void {
    this.isLessonWanted = true;
    this.parts.router.navigate(hash);
    this.isLessonWanted = false;
  }

  private follow(route: Route): void {
    const { router, table, screens } = this.parts;
    this.opening.value = false;
    if (route.screen === 'watch' && table.modeKind.peek() === 'replay') return;
    table.returnToPlay();
    if (route.screen === 'play') void this.open(route);
    else if (!screens.includes(route.screen)) {
      if (route.screen !== 'watch')
        this.refuseLink(msg('link.noScreen', { name: excerpt(route.screen) }));
      queueMicrotask(() => {
        router.navigate('#/play');
      });
    }
  }

  private goToTable(how?: 'task'): void {
    this.forgetBadLink();
    this.parts.router.navigate('#/play', how);
  }

  /** Word of it is stale once the player has asked for a game and got it. */
  private forgetBadLink(): void {
    this.parts.notices.dismissBrief();
  }

  private refuseLink(detail: Message): void {
    this.parts.notices.notify({ text: msg('link.bad'), detail, isBrief: true });
  }

  private async open(route: Route): Promise<void> {
    const { router, game, dealer, storage } = this.parts;
    const asked = router.route.peek();
    const isForLesson = this.isLessonWanted;
    if (!route.id && game.play.peek()) return;
    this.opening.value = true;
    const wish = await this.wishOf(route);
    const restored = await this.restore(wish.records());
    if (router.route.peek() !== asked) return;
    if (!storage.isRead.peek() && !restored) this.unanswered = wish;
    const { rival, options: named = {} } = wish.link ?? {};
    const play = restored ?? wish.otherwise();
    batch(() => {
      if (play !== game.play.peek()) dealer.open(play);
      if (rival) game.amend(() => ({ rival }));
      this.opening.value = false;
      this.arrived.value = { play, isChallenge: rival !== undefined, isForLesson, named };
    });
  }

  /** The first of the records that can be played. */
  private async restore(records: readonly PlayRecord[]): Promise<Play | undefined> {
    const { game, saved } = this.parts;
    for (const record of records) {
      const own = game.play.peek();
      if (own?.id === record.id && includesEdits(own.edits, record.edits)) return own;
      const listing = await this.load(record.variant);
      const play = listing instanceof Problem ? undefined : saved.restore(listing?.variant, record);
      if (play) return play;
    }
    return undefined;
  }

  private load(id: string): Promise<Listing | Problem | undefined> {
    return this.parts.library.load(id).catch((error: unknown) => {
      if (error instanceof Problem) return error;
      throw error;
    });
  }

  private async wishOf({ id, query, isReturn }: Route): Promise<Wish> {
    const { library, game, dealer, saved } = this.parts;
    const named = id ? await this.load(id) : undefined;
    const wish =
      named && !(named instanceof Problem)
        ? attempt(() => this.linkWish(named, query, isReturn))
        : named;
    if (wish && !(wish instanceof Problem)) {
      if (!isReturn) this.forgetBadLink();
      return wish;
    }
    if (id) this.refuseLink(wish?.text ?? msg('link.noGame', { name: excerpt(id) }));
    const own = game.play.peek();
    return {
      records: () => (own ? [] : saved.all.peek().filter(({ isGivenUp }) => !isGivenUp)),
      otherwise: () => game.play.peek() ?? dealer.nextPlay(library.first),
    };
  }

  private linkWish(named: Listing, query: URLSearchParams, isReturn: boolean): Wish {
    const { dealer, saved } = this.parts;
    const { variant } = named;
    const preset = named.id === variant.id ? {} : named.options;
    const link = readPlayLink(variant, [...query, ...Object.entries(preset)]);
    const options = completeOptions(variant, link.options);
    const listing = listingOf({ variant, options });
    const { number, layout, day } = link;

    if (number === undefined) {
      const hasRules = Object.keys(link.options).some((name) => !(name in listing.options));
      const next = (): typeof options => (hasRules ? options : dealer.optionsFor(listing));
      const records = (): PlayRecord[] => {
        const own = ({ deal }: PlayRecord): boolean => !deal.day && !deal.task;
        return [
          ...saved.of(listing, link.options).filter(isInProgress),
          ...saved.of(listing, completeOptions(variant, next())).filter(isUnfinished),
        ].filter(own);
      };
      return { link, records, otherwise: () => dealer.nextPlay(listing, next()) };
    }
    const records = (): PlayRecord[] => {
      const ofDeal = saved
        .of(listing, options)
        .filter(({ deal }) => deal.number === number && (day ?? deal.day) === deal.day)
        .filter(({ deal }) => deal.layout === layout)
        .filter(({ deal }) => isReturn || !deal.task);
      // Going back to the address of a game that has since been replaced does not deal it again.
      return isReturn ? [...ofDeal, ...saved.of(listing)] : ofDeal.filter(isUnfinished);
    };
    const deal = {
      number,
      ...(layout && { layout }),
      day,
      kind: day ? 'daily' : 'chosen',
    } as const;
    return { link, records, otherwise: () => dealer.freshPlay(setUpGame(variant, options), deal) };
  }

  private offerMissedGame(): void {
    const { game, notices } = this.parts;
    const missed = this.unanswered
      ?.records()
      .find((record) => isInProgress(record) && record.id !== game.id.peek());
    this.unanswered = undefined;
    if (!missed) return;
    notices.notify({
      text: msg('saving.readAgain'),
      actions: [{ label: msg('saving.continue'), run: (): void => void this.resume(missed) }],
    });
  }
}
