import { LIST_SEPARATOR } from '../../engine/setup.ts';
import { LIMITS } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';
import { type Column, type Source, Unreadable } from './column.ts';

/** It stops just past the limit, so that a huge cell costs little. */
export function splitCell(cell: string, { settings }: Column): string[] {
  const pieces = cell.split(settings.list_separator ?? LIST_SEPARATOR, LIMITS.valuesPerOutput + 1);
  return pieces.map((piece) => piece.trim());
}

export function withinLimit<T>(list: readonly T[], { field }: Column): readonly T[] {
  if (list.length <= LIMITS.valuesPerOutput) return list;
  throw tooManyValues(field);
}

export function tooManyValues(field: string): Unreadable {
  return new Unreadable('too_many_values', `${field} has more than ${LIMITS.valuesPerOutput} values. Send fewer.`);
}

/** An upload with too many values in all is refused at once, before they fill the memory. */
export function countTowardLimit({ size }: Source, count: number): void {
  size.values += count;
  if (size.values > LIMITS.values)
    throw new Refusal(413, 'too_many_values', `The upload has more than ${LIMITS.values} values. Use fewer records.`);
}
