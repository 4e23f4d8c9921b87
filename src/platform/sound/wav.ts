const HEADER = 44;

/** A WAV file: mono, 16 bits. */
export function wav(levels: readonly number[], rate: number): ArrayBuffer {
  const file = new DataView(new ArrayBuffer(HEADER + 2 * levels.length));
  const write = (at: number, text: string): void => {
    new TextEncoder().encodeInto(text, new Uint8Array(file.buffer, at));
  };
  write(0, 'RIFF');
  file.setUint32(4, file.byteLength - 8, true);
  write(8, 'WAVEfmt ');
  file.setUint32(16, 16, true); // length of the format chunk
  file.setUint16(20, 1, true); // PCM
  file.setUint16(22, 1, true); // channels
  file.setUint32(24, rate, true);
  file.setUint32(28, 2 * rate, true); // bytes a second
  file.setUint16(32, 2, true); // bytes a sample
  file.setUint16(34, 16, true); // bits a sample
  write(36, 'data');
  file.setUint32(40, 2 * levels.length, true);
  for (const [i, level] of levels.entries()) file.setInt16(HEADER + 2 * i, Math.round(level), true);
  return file.buffer;
}
