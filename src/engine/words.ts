import { distance as editDistance } from 'fastest-levenshtein';
import type { Message, Rate } from './schemas/figures.ts';

const QUOTED_LENGTH = 80;

/** A user's text may be long or hold control characters, so a message cuts it short and spells those out. */
export function quote(text: string): string {
  return JSON.stringify(text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text);
}

export function listSome(names: readonly string[], most = 10): string {
  const rest = names.length - most;
  return names.slice(0, most).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** Rounds to one decimal, but never 0.0% for something that happened, nor 100.0% for something that once did not. */
export function percent(share: number): string {
  if (share > 0 && share < 0.0005) return '<0.1%';
  if (share < 1 && share >= 0.9995) return '>99.9%';
  return `${(Math.round(share * 1000 + 1e-9) / 10).toFixed(1)}%`;
}

export function describeRange({ low, high }: Pick<Rate, 'low' | 'high'>): string {
  return low === null || high === null ? '' : `${percent(low).replace('%', '')}-${percent(high)}`;
}

/** A rate never appears without its count, its base and its range. */
export function describeRate(rate: Rate): string {
  if (rate.rate === null) return 'nothing to measure';
  return `${percent(rate.rate)} (${rate.count} of ${rate.of}, range ${describeRange(rate)})`;
}

/** Finds the known name that was most likely meant, if any is close. */
export function nearest(name: string, known: Iterable<string>): string | undefined {
  const typed = name.slice(0, QUOTED_LENGTH).toLowerCase();
  let best: string | undefined;
  let bestDistance = Math.max(2, Math.floor(typed.length / 3)) + 1;
  for (const candidate of known) {
    if (Math.abs(candidate.length - typed.length) >= bestDistance) continue;
    const distance = editDistance(typed, candidate.toLowerCase());
    if (distance >= bestDistance) continue;
    best = candidate;
    bestDistance = distance;
  }
  return best;
}

/** Gives a sentence to append to a message, which is empty when no name is close. */
export function didYouMean(name: string, known: Iterable<string>): string {
  const near = nearest(name, known);
  return near === undefined ? '' : ` Did you mean ${quote(near)}?`;
}

export function noSuchOutput(name: string, outputs: Iterable<string>): string {
  return `there is no output ${quote(name)}.${didYouMean(name, outputs)}`;
}

export function withoutRepeats(messages: readonly Message[]): Message[] {
  return [...new Map(messages.map((one) => [one.message, one])).values()];
}

export function capitalized(phrase: string): string {
  return phrase.charAt(0).toUpperCase() + phrase.slice(1);
}
