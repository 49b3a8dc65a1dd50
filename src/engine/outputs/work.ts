import { LIMITS } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';
import { describeSlot, type Key } from '../records.ts';
import type { Output } from './output.ts';
import { typeOf } from './types.ts';

// Pairing rows and measuring similarity both cost the square of their size. The limits are on the key, so that a team
// meets them when it freezes one, and never halfway through collecting a run.

export function requireWithinWork(outputs: readonly Output[], key: Key): void {
  const pairs = sumOver(outputs, key, (output, slots) => slots.length ** 2 * output.fields.length);
  if (pairs > LIMITS.rowPairing)
    throw tooMuch(
      `Pairing the key's rows would take too long. Each record counts its rows squared, times the fields of a row. That comes to ${pairs}, and the limit is ${LIMITS.rowPairing}. Use fewer records or fields.`,
    );
  const edits = sumOver(
    outputs.filter(measuresSimilarity),
    key,
    (output, slots) => lengthToMeasure(output, slots) ** 2,
  );
  if (edits > LIMITS.similarity)
    throw tooMuch(
      `Measuring similarity on the key's text would take too long. Each record counts its length squared. That comes to ${edits}, and the limit is ${LIMITS.similarity}. Use fewer records, or no min_similarity for long text.`,
    );
}

type Slots = Key[number]['slots'][number];

function sumOver(outputs: readonly Output[], key: Key, cost: (output: Output, slots: Slots) => number): number {
  let sum = 0;
  for (const output of outputs) for (const { slots } of key) sum += cost(output, slots[output.index]!);
  return sum;
}

function measuresSimilarity(output: Output): boolean {
  return [output, ...output.fields].some(({ reader }) => reader.measuresSimilarity);
}

function lengthToMeasure(output: Output, slots: Slots): number {
  return slots
    .flatMap((slot) => typeOf(output).cells(output, describeSlot(slot)))
    .reduce((length, { reader, text }) => length + (reader.measuresSimilarity ? text.length : 0), 0);
}

function tooMuch(detail: string): Refusal {
  return new Refusal(422, 'too_much_to_compare', detail);
}
