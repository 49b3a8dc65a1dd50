import { countOf } from '../headline.ts';
import { increment } from '../maps.ts';
import { whyKeyShowsNoError } from '../no-error-possible.ts';
import type { Key, KeyRecord } from '../records.ts';
import type { Message } from '../schemas/figures.ts';
import type { Setup } from '../setup.ts';
import { listSome, plural } from '../words.ts';

/** A key gets these warnings when it is frozen, and so does every run that is graded on it. */
export function keyWarnings(setup: Setup, key: Key): Message[] {
  const why = whyKeyShowsNoError(setup, key);
  const noError: Message[] = why ? [{ code: 'no_error_possible', message: why }] : [];
  return [...noError, ...mostlyBlank(key), ...thinTraps(setup, key)];
}

function hasNoAnswer({ route, slots, duplicateOf }: KeyRecord): boolean {
  return route === null && duplicateOf === null && slots.every((expected) => expected.length === 0);
}

function mostlyBlank(key: Key): Message[] {
  const blank = countOf(key, hasNoAnswer);
  if (blank * 2 <= key.length) return [];
  const message = `The key has no answer at all for ${blank} of its ${plural(key.length, 'record')}, so any value stated for them counts as wrong. If they were never labelled, leave them out of the key, or set input.key.blank_rows to "unlabelled" and post it again.`;
  return [{ code: 'key_mostly_blank', message }];
}

function thinTraps(setup: Setup, key: Key): Message[] {
  const least = setup.config.min_per_trap;
  if (!least) return [];
  const sizes = new Map<string, number>();
  for (const { traps } of key) for (const trap of traps) increment(sizes, trap);
  const thin = [...sizes].filter(([, size]) => size < least).map(([trap, size]) => `${trap} (${size})`);
  if (thin.length === 0) return [];
  const message = `Some traps have fewer than ${plural(least, 'record')}, too few to show much: ${listSome(thin.sort())}.`;
  return [{ code: 'thin_trap', message }];
}
