import silence from '../../../assets/generated/silence.wav?url';
import { nextTask } from '../clock';
import type { Player } from './player';
import type { SoundName } from './scores';

export interface Sound {
  /** Mixes the sounds ahead, which needs no gesture and no speaker, so that the first is in time. */
  prepare(): void;
  /** Plays at a volume from 0 to 1 if it can. It never throws, and nothing waits for it. */
  play(name: SoundName, volume: number, semitones?: number): void;
  /** Stops what is playing, and leaves the speaker off until the next `play`. */
  mute(): void;
}

/** Milliseconds after which a sound no longer belongs to what caused it. */
const TOO_LATE = 350;
/** iOS loads no audio element until it is played. */
const LONGEST_WAKING = 1000;

/** A first AudioContext stalls the page until the browser's audio has started. An element does not. */
const wakeAudio = (): Promise<unknown> =>
  new Promise((awake) => {
    Object.assign(new Audio(silence), { oncanplay: awake, onerror: awake });
    setTimeout(awake, LONGEST_WAKING);
  });

export function createSound(): Sound {
  let preparing: Promise<() => Player> | undefined;
  let loading: Promise<Player> | undefined;
  let hasGesture = false;
  let isMuted = false;

  // Browsers keep audio shut until the player has touched the page.
  for (const gesture of ['pointerup', 'keydown']) {
    addEventListener(gesture, () => (hasGesture = true), { capture: true, once: true });
  }

  const prepare = (): Promise<() => Player> =>
    (preparing ??= wakeAudio().then(async () => (await import('./player')).preparePlayer()));
  // After the frame that answers the first touch.
  const load = (): Promise<Player> =>
    (loading ??= nextTask().then(async () => (await prepare())()));

  return {
    prepare(): void {
      prepare().catch(() => undefined);
    },
    play(name, volume, semitones = 0): void {
      if (!hasGesture || volume <= 0) return;
      isMuted = false;
      const deadline = performance.now() + TOO_LATE;
      load()
        .then((player) => (isMuted ? undefined : player.play(name, volume, semitones, deadline)))
        .catch(() => undefined);
    },
    mute(): void {
      isMuted = true;
      loading
        ?.then((player) => {
          player.mute();
        })
        .catch(() => undefined);
    },
  };
}
