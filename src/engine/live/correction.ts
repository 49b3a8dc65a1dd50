import type { DecimalMark } from '../../spelling/amounts.ts';
import { spellFor } from '../outputs/decimal-marks.ts';
import { readSlots, readValues } from '../outputs/equivalents.ts';
import { ALL_RIGHT, isAllRight } from '../outputs/matching.ts';
import type { Match } from '../outputs/output.ts';
import { matchValues } from '../outputs/types.ts';
import type { RunRecord, Slot } from '../records.ts';
import { type Output, type Setup, setting } from '../setup.ts';
import { storedName } from './stored-outputs.ts';

/** A check may give only part of the right answer. An output that it does not name was right as stated. */
export interface Correction {
  outputs?: Record<string, readonly Slot[]>;
  /** Each output's stored name says what shape it had when the check was made. */
  storedNames?: Record<string, string>;
  /** The key's files had this decimal mark when the check was made. The oldest checks do not say. */
  decimal?: DecimalMark;
  route?: string;
}

export function correctedSlots(correction: Correction, output: Output): readonly Slot[] | undefined {
  const { outputs, storedNames, decimal = output.decimal.key } = correction;
  if (setting(storedNames, output.name) !== storedName(output)) return undefined;
  const respell = (value: string): string => spellFor('key', output, value, decimal);
  return setting(outputs, output.name)?.map((slot) => (typeof slot === 'string' ? respell(slot) : slot.map(respell)));
}

/** Compares the stated values with the check's. There is no result if the check gave none for this output. */
export function compareWith(correction: Correction, output: Output, record: RunRecord): Match | undefined {
  const slots = correctedSlots(correction, output);
  if (slots === undefined) return undefined;
  return matchValues(output, readValues(output, record.values[output.index]!), readSlots(output, slots));
}

export function correctsAValue(
  { outputs }: Pick<Setup, 'outputs'>,
  correction: Correction,
  record: RunRecord,
): boolean {
  return outputs.some((output) => !isAllRight(compareWith(correction, output, record) ?? ALL_RIGHT));
}
