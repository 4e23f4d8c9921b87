/* eslint-disable no-restricted-globals -- Only the calendar is used here, never the clock. */

const DAY_MS = 24 * 60 * 60 * 1000;

// A day is written "2026-12-31". Reckoning in UTC keeps clock changes out of the arithmetic.

/** Days since 1970. */
export const dayNumber = (day: string): number => Date.parse(`${day}T00:00Z`) / DAY_MS;

export const dayNumbered = (number: number): string =>
  new Date(number * DAY_MS).toISOString().slice(0, 10);

export const isDay = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) &&
  !isNaN(dayNumber(text)) &&
  dayNumbered(dayNumber(text)) === text;

/** The date at a moment, in the device's time zone. */
export function localDay(moment: number): string {
  const offset = new Date(moment).getTimezoneOffset() * 60_000;
  return dayNumbered(Math.floor((moment - offset) / DAY_MS));
}

/** The first day of the month that is `months` on from that of `day`. */
export function monthStart(day: string, months = 0): string {
  const date = new Date(`${day.slice(0, 7)}-01T00:00Z`);
  return dayNumbered(date.setUTCMonth(date.getUTCMonth() + months) / DAY_MS);
}
