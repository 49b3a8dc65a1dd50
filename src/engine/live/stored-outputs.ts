import { describeSlot, type Slot } from '../records.ts';
import type { Output, Setup } from '../setup.ts';

// Live records and their checks outlive the config that they came under, so their values are stored by output.

type StoredAnswer = readonly [storedName: string, slots: readonly Slot[]];

/**
 * A stored name has the output's shape in front, as in `one:kind` or `rows:lines`. Every type of single value shares
 * one shape, since each can read the others' values.
 */
export function storedName({ name, holds, type }: Output): string {
  return `${holds === 'one' ? holds : type}:${name}`;
}

/**
 * Gives the stored values that no output of today's config can read, under the names and in the shapes that they had.
 */
export function formerAnswers({ outputs }: Setup, stored: readonly StoredAnswer[]): Record<string, unknown> {
  const current = new Set(outputs.map(storedName));
  const answers = stored
    .filter(([name]) => !current.has(name))
    .map(([name, slots]) => {
      const [shape, ...parts] = name.split(':');
      const values = slots.map(describeSlot).map((value) => (shape === 'rows' ? JSON.parse(value) : value));
      return [parts.join(':'), shape === 'one' ? (values[0] ?? null) : values];
    });
  return Object.fromEntries(answers);
}
