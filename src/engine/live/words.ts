import type { Estimate, Statement } from '../schemas/live.ts';
import { describeRange, percent } from '../words.ts';

/** Live counts run into the millions, where digits are hard to read without marks. */
export function thousands(count: number): string {
  return Math.round(count).toLocaleString('en-US');
}

export function describeCount(count: number, noun: string): string {
  return `${thousands(count)} ${noun}${Math.round(count) === 1 ? '' : 's'}`;
}

export function describeEstimate(estimate: Estimate): string {
  const range = estimate.high - estimate.low < 1e-9 ? 'every one was checked' : describeRange(estimate);
  return `${percent(estimate.rate)} (${range})`;
}

/** The time of day is left out when it is midnight. */
function describeTime(iso: string): string {
  return iso.replace(/T00:00:00\.000Z$/, '').replace(/T(.*?)(:00\.000|\.000)?Z$/, ' $1 UTC');
}

/** Gives words such as "in March 2026, under version v2", or none for all time. */
export function describePeriod({ from, to, version }: Pick<Statement, 'from' | 'to' | 'version'>): string {
  return [describeSpan(from, to), version && `under version ${version}`].filter(Boolean).join(', ');
}

function describeSpan(from: string | null, to: string | null): string {
  if (from === null) return to === null ? '' : `before ${describeTime(to)}`;
  if (to === null) return `since ${describeTime(from)}`;
  const start = new Date(from);
  const firstOf = (later: number): number => Date.UTC(start.getUTCFullYear(), start.getUTCMonth() + later);
  if (firstOf(0) === start.getTime() && firstOf(1) === Date.parse(to))
    return `in ${start.toLocaleString('en-US', { month: 'long', year: 'numeric', timeZone: 'UTC' })}`;
  return `from ${describeTime(from)} to just before ${describeTime(to)}`;
}
