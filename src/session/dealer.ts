import { dealtTable } from '../core/engine/deal';
import { msg } from '../core/engine/message';
import type { Options } from '../core/engine/options';
import { type Game, setUpGame } from '../core/engine/variant';
import { finishOf, openingMoves } from '../core/play/automatic';
import { includesEdits, isSameEdits } from '../core/play/edits';
import { isAtStart, withMoves } from '../core/play/history';
import { type Deal, isWon, type Play, startPlay, tableOf } from '../core/play/play';
import { type Listing, listingOf } from '../games/listings';
import type { Clock } from '../platform/clock';
import { counts, isInProgress, type PlayRecord } from '../records/play-record';
import type { Settings } from '../records/settings';
import type { DealSupply } from './deal-supply';
import type { NoticeAction, Notices } from './notices';
import type { OwnGame } from './own-game';
import type { Preferences } from './preferences';
import type { SavedGames } from './saved-games';
import { straightTo, type TableState } from './table-state';

interface Parts {
  readonly game: OwnGame;
  readonly table: TableState;
  readonly saved: SavedGames;
  readonly supply: DealSupply;
  readonly preferences: Preferences;
  readonly notices: Notices;
  readonly clock: Clock;
  readonly newId: () => string;
}

/** Everything that puts one game on the table in the place of another. */
export class Dealer {
  private readonly toldOfCopies = new Set<string>();

  constructor(private readonly parts: Parts) {}

  /** A game that is not saved until it is opened. */
  freshPlay(game: Game, deal: Deal): Play {
    const { newId, clock } = this.parts;
    return startPlay(newId(), game, deal, dealtTable(game, deal.number, deal.layout), clock.now());
  }

  /** The options that the player has chosen for a game, or else those that they are playing it by. */
  optionsFor(listing: Listing): Options {
    const { game, preferences } = this.parts;
    const own = game.play.peek();
    const isInUse = own && !own.deal.day && !own.deal.task && listingOf(own.game).id === listing.id;
    const chosen = preferences.optionsFor(listing) ?? (isInUse ? own.game.options : {});
    return { ...chosen, ...listing.options };
  }

  nextPlay(listing: Listing, options = this.optionsFor(listing), kind?: Settings['deals']): Play {
    const game = setUpGame(listing.variant, options);
    return this.freshPlay(game, this.parts.supply.take(game, kind));
  }

  /** The game that was on the table is shelved. */
  open(play: Play): void {
    const { game, saved } = this.parts;
    if (play.isTouched) {
      const isSwitch = game.play.peek() !== undefined;
      game.open(play);
      // A page that has just opened is read out anyway.
      if (isSwitch) this.announce(play);
    } else this.deal(play);
    saved.tidy(play);
  }

  /** Goes on with a game that was given up. */
  takeUp(play: Play): void {
    this.parts.game.takeUp(play);
    this.announce(play);
  }

  /** New deal, as a notice's button. */
  newDealAction(): NoticeAction {
    return { label: msg('menu.newDeal'), run: this.newDeal.bind(this, undefined) };
  }

  /** Ends the game on the table, and deals the next by the player's own rules. */
  newDeal(kind?: Settings['deals']): void {
    const { game, saved, notices } = this.parts;
    const wasAsGoodAsWon = this.finishIfWon();
    const old = game.now();
    if (!old) return;
    const next = this.nextPlay(listingOf(old.game), undefined, kind);
    // A second New deal does not put the game that the first replaced out of Undo's reach.
    const previousId = isWon(old) ? undefined : old.isTouched ? old.id : (old.previousId ?? old.id);
    const isLeftUnfinished = counts(old) && !game.outcome.peek();
    // First, so that a kill in between leaves the old game shelved and not lost.
    this.deal({ ...next, previousId });
    if (!isWon(old)) game.giveUp(old);
    saved.tidy({ ...next, previousId });
    if (wasAsGoodAsWon) notices.setRemark({ text: msg('deal.countedAsWin'), isBrief: true });
    else if (isLeftUnfinished) notices.setRemark({ text: msg('deal.canUndo'), isBrief: true });
  }

  /** The game that New deal replaced, while Undo can return to it. */
  previous(): PlayRecord | undefined {
    const own = this.parts.game.play.value;
    if (!own?.previousId || !isAtStart(own) || own.restartedFrom !== undefined) return undefined;
    return this.parts.saved.all.value.find(
      ({ id, isGivenUp }) => id === own.previousId && isGivenUp,
    );
  }

  /** The new deal goes, and leaves no result. */
  undoNewDeal(): void {
    const { game, saved, notices } = this.parts;
    const [own, record] = [game.play.peek(), this.previous()];
    const play = record && saved.restore(own?.game.variant, record);
    if (!own || !play) return;
    game.takeUp(play);
    saved.remove(own);
    notices.announce(msg('deal.back'));
  }

  /** Removes games in progress, with no result. The table moves on if one of them is there. */
  discard(records: readonly PlayRecord[]): void {
    const { game, saved } = this.parts;
    const own = game.play.peek();
    for (const record of records) saved.remove(record);
    const isOwn = ({ id, edits }: PlayRecord): boolean =>
      id === own?.id && includesEdits(edits, own.edits);
    if (own && records.some(isOwn)) this.moveOn(own);
  }

  /** Brings the table up to date with what another tab or an import has stored. */
  followStorage(): void {
    const { game, saved, notices } = this.parts;
    const own = game.now();
    const copies = saved.all.peek().filter(({ id }) => id === own?.id);
    const copy = own && copies.find(({ edits }) => includesEdits(edits, own.edits));
    if (!copy) return;
    if (copy.isGivenUp) {
      this.moveOn(own);
      return;
    }
    if (!isSameEdits(copy.edits, own.edits)) {
      const play = saved.restore(own.game.variant, copy);
      if (play) game.show(play);
    } else if (
      copy.elapsedMs > own.elapsedMs ||
      Boolean(copy.isPractice) !== Boolean(own.isPractice)
    )
      game.adopt({ ...own, elapsedMs: copy.elapsedMs, isPractice: copy.isPractice });
    if (copy.isPractice && !own.isPractice) notices.notify({ text: msg('deal.wonElsewhere') });
    const other = copies.find((each) => each !== copy && isInProgress(each));
    if (other) this.offerOtherCopy(own, other);
  }

  private deal(fresh: Play): void {
    const { game, table, preferences } = this.parts;
    const isAutomatic = preferences.settings.peek().autoPlay && fresh.steps.length === 0;
    const moves = isAutomatic ? openingMoves(fresh.game, tableOf(fresh)) : [];
    const dealt = straightTo(fresh, 'deal');
    if (moves.length === 0) game.open(fresh, dealt);
    else {
      const { play, stills } = withMoves(fresh, moves);
      const how = { ...dealt, stills: [...dealt.stills, ...stills] };
      game.open({ ...play, openingSteps: 1, isTouched: false }, how);
    }
    table.cue({ kind: 'sound', name: 'deal' });
    this.announce(fresh);
  }

  private announce({ game, deal: { number } }: Play): void {
    this.parts.notices.announce(msg('deal.announce', { game: listingOf(game).title, number }));
  }

  /** A game that only waits for Finish is a win. */
  private finishIfWon(): boolean {
    const own = this.parts.game.now();
    const moves = own && counts(own) ? finishOf(own) : undefined;
    if (!own || !moves) return false;
    const { play } = withMoves(own, moves);
    this.parts.game.change(play, straightTo(play, 'jump'));
    return true;
  }

  /** To the game that took the place of one that has gone, or else to a new deal. */
  private moveOn(gone: Play): void {
    const { saved } = this.parts;
    const listing = listingOf(gone.game);
    const record = saved.of(listing).find(({ outcome, isPractice }) => !outcome && !isPractice);
    this.open((record && saved.restore(listing.variant, record)) ?? this.nextPlay(listing));
  }

  private offerOtherCopy(own: Play, other: PlayRecord): void {
    const { saved, notices } = this.parts;
    if (this.toldOfCopies.has(own.id)) return;
    this.toldOfCopies.add(own.id);
    const run = (): void => {
      const play = saved.restore(own.game.variant, other);
      if (play) this.open(play);
    };
    notices.notify({
      text: msg('deal.twoCopies'),
      actions: [{ label: msg('deal.showOther'), run }],
    });
  }
}
