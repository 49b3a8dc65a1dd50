import { mergeRepeats, NONE, type Slot, type Stated, tidySlots } from '../records.ts';
import { firstName, type Output } from './output.ts';

// Records are stored as they were sent, so that equivalents and declines can change without another upload.

/**
 * Gives a run's values as they are judged. Each takes the first of its names, and is declined if the config says so.
 */
export function readValues(output: Output, values: readonly Stated[]): readonly Stated[] {
  if (!values.some(({ value }) => output.equivalents.has(value) || output.declines.has(value))) return values;
  return mergeRepeats(
    values.map((stated) => {
      const value = firstName(output, stated.value);
      return output.declines.has(value) ? { ...stated, value, applied: false, declined: true } : { ...stated, value };
    }),
  );
}

/** Gives the key's slots as they are judged. Where the key declines, there is no slot to fill. */
export function readSlots(output: Output, slots: readonly Slot[]): readonly Slot[] {
  if (!renamesValues(output)) return slots;
  const rename = (slot: Slot): Slot => [slot].flat().map((value) => firstName(output, value));
  const renamed = output.equivalents.size === 0 ? slots : tidySlots(slots.map(rename));
  return typeof renamed[0] === 'string' && output.declines.has(renamed[0]) ? NONE : renamed;
}

export function renamesValues({ equivalents, declines }: Output): boolean {
  return equivalents.size > 0 || declines.size > 0;
}
