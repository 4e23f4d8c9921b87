import type { Sample } from './player';

export type SoundName = 'deal' | 'flip' | 'place' | 'foundation' | 'refuse' | 'win';

/** The delay is in milliseconds, and the pitch in semitones. */
type Note = readonly [sample: Sample, level: number, delay?: number, pitch?: number];

const SCORES: Readonly<Record<SoundName, readonly Note[]>> = {
  deal: Array.from({ length: 11 }, (_, i) => ['flick', 0.34 - 0.012 * i, 66 * i, i / 4]),
  flip: [['flick', 0.42]],
  place: [['pat', 0.6]],
  foundation: [
    ['pat', 0.45],
    ['chime', 0.17, 15, 7],
  ],
  refuse: [
    ['knock', 0.42],
    ['knock', 0.34, 105, -3],
  ],
  win: [
    ...[0, 4, 7, 12, 16].map((pitch, i): Note => ['chime', 0.3, 115 * i, pitch]),
    ...[-5, 0, 7, 12, 19].map((pitch, i): Note => ['chime', 0.17, 720 + 24 * i, pitch]),
  ],
};

/** Milliseconds after which a sound no longer belongs to what caused it. */
const TOO_LATE = 350;

let player: Promise<typeof import('./player')> | undefined;
let gestured = false;

// Browsers keep audio shut until the player has touched the page, so none is loaded before then.
for (const gesture of ['pointerup', 'keydown']) {
  addEventListener(gesture, () => (gestured = true), { capture: true, once: true });
}

/** No two cards sound quite alike. */
const vary = (value: number, share: number): number =>
  value * (1 + share * (2 * Math.random() - 1));

/** Plays at a volume from 0 to 1 if it can. It never throws, and nothing waits for it. */
export function playSound(name: SoundName, volume: number): void {
  if (!gestured || volume <= 0) return;
  const loading = (player ??= import('./player'));
  for (const [sample, level, delay = 0, pitch = 0] of SCORES[name]) {
    const due = performance.now() + delay;
    const speed = vary(2 ** (pitch / 12), sample === 'chime' ? 0.003 : 0.08);
    Promise.all([loading, new Promise((resolve) => setTimeout(resolve, delay))])
      .then(([{ playSample }]) => {
        if (performance.now() < due + TOO_LATE)
          playSample(sample, vary(level * volume, 0.12), speed);
      })
      .catch(() => undefined);
  }
}
