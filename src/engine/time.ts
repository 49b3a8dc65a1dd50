// Hours are numbered from the start of 1970, in UTC.

export const HOUR_MS = 3_600_000;
export const HOURS_IN_DAY = 24;
export const HOURS_IN_WEEK: number = 7 * HOURS_IN_DAY;
export const DAY_MS: number = HOURS_IN_DAY * HOUR_MS;

export function hourOf(time: Date): number {
  return Math.floor(time.getTime() / HOUR_MS);
}

export function startOfHour(hour: number): Date {
  return new Date(hour * HOUR_MS);
}
