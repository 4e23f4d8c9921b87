const whole = new Intl.NumberFormat();
const twoDigits = new Intl.NumberFormat(undefined, { minimumIntegerDigits: 2 });

/** "2:41", or "1:02:41" from an hour on. */
export function formatClock(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const hours = Math.floor(seconds / 3600);
  const parts = [...(hours > 0 ? [hours] : []), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part, i) => (i === 0 ? whole : twoDigits).format(part)).join(':');
}
