import { readSlots, readValues } from '../outputs/equivalents.ts';
import { ALL_RIGHT, isAllRight } from '../outputs/matching.ts';
import type { Match } from '../outputs/output.ts';
import { typeOf } from '../outputs/types.ts';
import type { RunRecord, Slot } from '../records.ts';
import { type Output, type Setup, setting } from '../setup.ts';

/** The right answer, as far as a check gave it. An output that it does not name was right as stated. */
export interface Correction {
  outputs?: Record<string, readonly Slot[]>;
  route?: string;
}

/** How the stated values differ from those that the check gave. Nothing, if it gave none for this output. */
export function compareWith({ outputs }: Correction, output: Output, record: RunRecord): Match | undefined {
  const slots = setting(outputs, output.name);
  if (slots === undefined) return undefined;
  return typeOf(output).match(output, readValues(output, record.values[output.index]!), readSlots(output, slots));
}

export function correctsAValue({ outputs }: Setup, correction: Correction, record: RunRecord): boolean {
  return outputs.some((output) => !isAllRight(compareWith(correction, output, record) ?? ALL_RIGHT));
}
