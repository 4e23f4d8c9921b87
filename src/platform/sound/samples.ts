// Four short samples. The app builds all of its sounds from them, at different pitches.
// They are worked out on the phone, because recordings would be ten times the size of this code.
import { seededRandom } from '../../core/engine/random';
import type { Sample } from './scores';
import { wav } from './wav';

/** The level at a time in seconds. It is asked for each sample in turn. */
type Signal = (time: number) => number;

const TURN = 2 * Math.PI;
const PAPER_RATE = 22050;
const TONE_RATE = 8000;
const PEAK = 0x7000;

const swell = (time: number, attack: number, decay: number): number =>
  time < 0 ? 0 : (1 - Math.exp(-time / attack)) * Math.exp(-time / decay);

const tone = (time: number, hertz: number, decay: number): number =>
  Math.sin(TURN * hertz * time) * swell(time, 0.002, decay);

/** Noise between two frequencies, which is what paper sounds like. */
function rustle(low: number, high: number): () => number {
  const random = seededRandom(low);
  const lowPass = (hertz: number): ((input: number) => number) => {
    const share = 1 - Math.exp((-TURN * hertz) / PAPER_RATE);
    let level = 0;
    return (input) => (level += (input - level) * share);
  };
  const [first, second, rumble] = [lowPass(high), lowPass(high), lowPass(low)];
  return () => {
    const soft = second(first(random(2001) / 1000 - 1));
    return soft - rumble(soft);
  };
}

/** A corner slides off the pack and snaps free. */
function flick(): Signal {
  const noise = rustle(1200, 4200);
  return (time) => noise() * (0.7 * swell(time, 0.02, 0.016) + swell(time - 0.032, 0.0008, 0.008));
}

/** A card lands on felt. */
function pat(): Signal {
  const noise = rustle(350, 1700);
  return (time) => noise() * swell(time, 0.001, 0.013) + 0.16 * tone(time, 190, 0.014);
}

const knock: Signal = (time) => tone(time, 233, 0.024) + 0.4 * tone(time, 410, 0.013);

/** A soft mallet on the C above middle C. */
const chime: Signal = (time) =>
  tone(time, 523.25, 0.17) + 0.22 * tone(time, 1046.5, 0.09) + 0.1 * tone(time, 2093, 0.03);

/** At a fixed peak, and faded to silence at the end. */
function record(signal: Signal, seconds: number, rate: number): ArrayBuffer {
  const count = Math.round(seconds * rate);
  const levels = Array.from(
    { length: count },
    (_, i) => signal(i / rate) * Math.min(1, (4 * (count - 1 - i)) / count),
  );
  const gain = PEAK / Math.max(...levels.map(Math.abs));
  return wav(
    levels.map((level) => level * gain),
    rate,
  );
}

/** Each as a file, because the browser raises a file's rate cleanly, and on another thread. */
export const SAMPLES: Readonly<Record<Sample, () => ArrayBuffer>> = {
  flick: () => record(flick(), 0.075, PAPER_RATE),
  pat: () => record(pat(), 0.07, PAPER_RATE),
  knock: () => record(knock, 0.1, TONE_RATE),
  chime: () => record(chime, 0.6, TONE_RATE),
};
