import { nextTask } from '../clock';
import { SAMPLES } from './samples';
import { type Note, type Sample, SCORES } from './scores';

const RATE = 44_100;

/** In a task of its own, so that a touch never waits for all four. */
async function decode(sample: Sample): Promise<AudioBuffer> {
  await nextTask();
  return new OfflineAudioContext(1, 1, RATE).decodeAudioData(SAMPLES[sample]());
}

type Samples = Readonly<Record<Sample, Promise<AudioBuffer>>>;

async function mix(score: readonly Note[], samples: Samples): Promise<AudioBuffer> {
  const notes = await Promise.all(
    score.map(async ([sample, gain, delay = 0, pitch = 0]) => ({
      buffer: await samples[sample],
      gain,
      start: delay / 1000,
      playbackRate: 2 ** (pitch / 12),
    })),
  );
  const ends = notes.map((note) => note.start + note.buffer.duration / note.playbackRate);
  const studio = new OfflineAudioContext(1, Math.ceil(Math.max(...ends) * RATE), RATE);
  for (const { buffer, gain, start, playbackRate } of notes) {
    const source = new AudioBufferSourceNode(studio, { buffer, playbackRate });
    source.connect(new GainNode(studio, { gain })).connect(studio.destination);
    source.start(start);
  }
  return studio.startRendering();
}

/** Each score as one recording, so that playing it takes no timers while the cards move. */
export function mixScores(): Promise<[name: string, recording: AudioBuffer][]> {
  const samples = {
    chime: decode('chime'),
    flick: decode('flick'),
    knock: decode('knock'),
    pat: decode('pat'),
  };
  return Promise.all(
    Object.entries(SCORES).map(async ([name, score]) => [name, await mix(score, samples)]),
  );
}
