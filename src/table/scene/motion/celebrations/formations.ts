// The cards stream off their piles into a moving figure, under confetti, and then stream home.
import { FACE_DOWN } from '../../../../core/engine/card';
import { memoizeLast } from '../../../../core/engine/memoize-last';
import type { Point, Size } from '../../../../core/layout/geometry';
import { DrawnCard, type Picture, withoutBuried } from '../picture';
import { arch, clamp, mix, smooth, type Span, swell } from '../timing';
import { type Arena, type Cast, type Show, TURN } from './show';
import { confettiAt } from './sparks';

const LENGTH = 5.4;
/** The last card sets off this long after the first, and each takes FLIGHT on the way. */
const STREAM_OUT = 0.7;
const STREAM_HOME = 0.45;
const FLIGHT = 0.55;
const BURST = { start: 1.1, length: 2.8 };

/** A card's part in a figure, measured from the arena's centre in radii of the arena. */
interface Part extends Point {
  readonly width: number;
  readonly tilt: number;
  /** About its upright axis: at half a turn it shows its back. */
  readonly yaw: number;
  /** Higher is nearer the eye. */
  readonly layer: number;
}

/** `shape` is a card's height over its width. */
type Figure = (seat: number, seats: number, time: number, shape: number) => Part;

/** The same angle, within half a turn of nought. */
const wrapped = (angle: number): number => angle - TURN * Math.round(angle / TURN);

/** Whole turns, which a card drops on its way out and again on its way home, so that it does not twirl. */
interface Turns {
  readonly tilt: number;
  readonly yaw: number;
}

const turnsIn = ({ tilt, yaw }: Part): Turns => ({
  tilt: tilt - wrapped(tilt),
  yaw: yaw - wrapped(yaw),
});

/** A card's time away from its pile. */
interface Outing extends Span {
  readonly card: DrawnCard;
  readonly seat: number;
  /** There are more cards than seats, and this one tucks in behind another. */
  readonly isSpare: boolean;
  readonly out: Turns;
  readonly home: Turns;
}

/** A card that has come this share of the `way` from its pile to its part. */
function onItsWay(outing: Outing, way: number, part: Part, time: number, arena: Arena): DrawnCard {
  const { card, isSpare, out, home } = outing;
  const { radius, card: size } = arena;
  const dropped = time < LENGTH / 2 ? out : home;
  const quarters = Math.abs(wrapped((part.yaw - dropped.yaw) * way)) / (TURN / 4);
  const drawn = new DrawnCard(card);
  if (quarters > 1) drawn.card = FACE_DOWN;
  drawn.flip = 1 - Math.abs(1 - quarters);
  drawn.x = mix(card.x, arena.x + part.x * radius - size.width / 2, way);
  drawn.y = mix(card.y, arena.y + part.y * radius - size.height / 2, way);
  drawn.lift = 0.6 * arch(way);
  drawn.tilt = (part.tilt - dropped.tilt) * way;
  drawn.scale = mix(1, (part.width * radius) / size.width, way);
  drawn.alpha = isSpare ? Math.min(1, 5 * (1 - way)) : 1;
  return drawn;
}

/** A figure has at most `most` seats, so that every face in it can be read. */
function formation(most: number, figure: Figure): Show {
  const outingsOf = memoizeLast(({ leaving, seats }: Cast, shape: number) =>
    leaving.map((card, turn): Outing => {
      const start = (STREAM_OUT * turn) / leaving.length;
      const end = LENGTH - (STREAM_HOME * turn) / leaving.length;
      const place = seats.get(card.id) ?? 0;
      const seat = place % most;
      const turnsAt = (time: number): Turns =>
        turnsIn(figure(seat, Math.min(most, leaving.length), time, shape));
      const [out, home] = [turnsAt(start + FLIGHT), turnsAt(end - FLIGHT)];
      return { card, start, length: end - start, seat, isSpare: place >= most, out, home };
    }),
  );
  return {
    length: LENGTH,
    at(cast, time, arena): Picture {
      const seats = Math.min(most, cast.cards.length);
      const shape = shapeOf(arena.card);
      const areAllSeated = time > STREAM_OUT + FLIGHT && time < LENGTH - STREAM_HOME - FLIGHT;
      const flying: { drawn: DrawnCard; layer: number }[] = [];
      const atHome = new Set<DrawnCard>();
      outingsOf(cast, shape).forEach((outing, turn) => {
        const way = areAllSeated ? 1 : swell(outing, time, FLIGHT, FLIGHT);
        if (way === 0) atHome.add(outing.card);
        if (way === 0 || (way === 1 && outing.isSpare)) return;
        const part = figure(outing.seat, seats, time, shape);
        // Near its pile a card keeps the pile's order.
        const layer = way < 0.3 ? -2e3 - turn : part.layer - (outing.isSpare ? 1e3 : 0);
        flying.push({ drawn: onItsWay(outing, way, part, time, arena), layer });
      });
      return {
        lying: atHome.size > 0 ? withoutBuried(cast.cards.filter((card) => atHome.has(card))) : [],
        glows: [],
        raised: flying.sort((a, b) => a.layer - b.layer).map(({ drawn }) => drawn),
        sparks: confettiAt(time - BURST.start, swell(BURST, time, 0.05, 0.8), arena),
        isCelebration: true,
      };
    },
  };
}

const shapeOf = ({ width, height }: Size): number => height / width;

/** Seats in rows of a suit each, or in two rows where there are few. */
function rowsOf(seat: number, seats: number): Record<'row' | 'rows' | 'place' | 'places', number> {
  const rows = Math.max(2, Math.ceil(seats / 13));
  const places = Math.ceil(seats / rows);
  return { row: Math.floor(seat / places), rows, place: seat % places, places };
}

/** A wreath that turns, with a ripple running round it and its middle left clear. */
export const ring = formation(26, (seat, seats, time, shape) => {
  const around = (seat / seats) * TURN;
  const angle = around + 0.35 * time + 2.4 * smooth(time / LENGTH) - 1.2;
  const ripple = arch(clamp((time - BURST.start) / 2, 0, 1)) * Math.sin(3 * around - 7 * time);
  const reach = 0.73 + 0.014 * ripple;
  return {
    x: Math.sin(angle) * reach,
    y: -Math.cos(angle) * reach,
    width: 0.45 / shape,
    tilt: angle,
    yaw: 0,
    layer: seat,
  };
});

/** A fan for each suit, one within another, which open and sway like a peacock's tail. */
export const fans = formation(52, (seat, seats, time, shape) => {
  const { row, rows, place, places } = rowsOf(seat, seats);
  const inward = row / (rows - 1);
  const opening = swell({ start: 0.5 + 0.15 * row, length: 4.7 - 0.15 * row }, time, 1.3, 0.9);
  const sway = 0.07 * Math.sin(2.6 * time - 0.9 * row);
  const spread = mix(1.22, 2.5, inward ** 1.5) * mix(0.12, 1, opening);
  const angle = ((place + 0.5) / places - 0.5) * spread + sway;
  const reach = rows > 2 ? mix(1.36, 0.4, inward) : mix(1.15, 0.6, inward);
  return {
    x: Math.sin(angle) * reach,
    y: 0.7 - Math.cos(angle) * reach,
    width: 0.48 / shape,
    tilt: angle,
    yaw: 0,
    layer: seat,
  };
});

/** Tiers that turn against each other, with faces to the front and backs behind. */
export const carousel = formation(39, (seat, seats, time, shape) => {
  const { row, rows, place, places } = rowsOf(seat, seats);
  const yaw = (place / places) * TURN + (row % 2 ? -1 : 1) * 1.15 * time;
  const nearness = Math.cos(yaw);
  const tier = row - (rows - 1) / 2;
  const reach = (0.72 + 0.14 * tier) * Math.min(1, 0.3 + places / 16);
  return {
    x: Math.sin(yaw) * reach,
    y: 0.54 * tier + 0.26 * reach * nearness - 0.04,
    width: (0.41 + 0.04 * nearness) / shape,
    tilt: 0,
    yaw,
    layer: nearness * reach,
  };
});
