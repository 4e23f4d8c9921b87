import { sound } from '@pixi/sound';
import { Ticker } from 'pixi.js';
import chime from '../../assets/generated/sounds/chime.wav?url';
import flick from '../../assets/generated/sounds/flick.wav?url';
import knock from '../../assets/generated/sounds/knock.wav?url';
import pat from '../../assets/generated/sounds/pat.wav?url';

const URLS = { chime, flick, knock, pat };
export type Sample = keyof typeof URLS;

/** Milliseconds that a context has to start in, before it is given up for dead. */
const PATIENCE = 400;

// The library would ask for animation frames to report progress, which nothing here reads.
Ticker.shared.autoStart = false;

const files = await Promise.all(
  Object.entries(URLS).map(async ([name, url]) => ({
    name,
    bytes: await (await fetch(url)).arrayBuffer(),
  })),
);

function addSamples(): Promise<unknown> {
  sound.disableAutoPause = true;
  const decoded = files.map(
    ({ name, bytes }) =>
      // Decoding uses the bytes up, and they are needed again for a new context.
      new Promise((loaded) => sound.add(name, { source: bytes.slice(0), preload: true, loaded })),
  );
  return Promise.all(decoded);
}

const isRunning = (): boolean => sound.context.audioContext.state === 'running';

let reviving = false;

/** After a spell in the background, iOS can leave a context that will never start again. */
async function revive(): Promise<void> {
  if (isRunning() || reviving) return;
  reviving = true;
  sound.context.audioContext.resume().catch(() => undefined);
  await new Promise((resolve) => setTimeout(resolve, PATIENCE));
  reviving = false;
  if (isRunning() || document.hidden) return;
  // The library goes on trying to unlock a context that it has closed, and throws at each touch.
  Object.assign(sound.context, { _locked: false });
  sound.close().init();
  await addSamples();
}

await addSamples();
for (const gesture of ['pointerup', 'keydown']) {
  addEventListener(gesture, () => void revive().catch(() => undefined), { capture: true });
}

/** A sample that cannot be heard now is dropped, so that none piles up for later. */
export function playSample(sample: Sample, volume: number, speed: number): void {
  if (isRunning() && sound.exists(sample) && sound.find(sample).isPlayable) {
    void sound.play(sample, { volume, speed });
  }
}
