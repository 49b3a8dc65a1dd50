import * as z from 'zod/mini';
import type { Slot, Stated } from '../records.ts';
import { DATE, DateSettings } from './date.ts';
import { LABEL, LabelSettings } from './label.ts';
import { ALL_RIGHT } from './matching.ts';
import { NUMBER, NumberSettings } from './number.ts';
import { ORDINAL, OrdinalSettings } from './ordinal.ts';
import type { Cell, Match, Output, OutputType, Side } from './output.ts';
import { ROWS, RowsSettings } from './rows.ts';
import { SET, SetSettings } from './set.ts';
import { TEXT, TextSettings } from './text.ts';

export const OutputConfig = z.discriminatedUnion('type', [
  SetSettings,
  LabelSettings,
  OrdinalSettings,
  NumberSettings,
  DateSettings,
  TextSettings,
  RowsSettings,
]);
export type OutputConfig = z.infer<typeof OutputConfig>;

export const OUTPUT_TYPES: { [Settings in OutputConfig as Settings['type']]: OutputType<Settings> } = {
  set: SET,
  label: LABEL,
  ordinal: ORDINAL,
  number: NUMBER,
  date: DATE,
  text: TEXT,
  rows: ROWS,
};

export const TYPE_NAMES = Object.keys(OUTPUT_TYPES) as [Output['type'], ...Output['type'][]];

export function typeOf({ type }: Pick<Output, 'type'>): OutputType<OutputConfig> {
  return OUTPUT_TYPES[type];
}

export function matchValues(output: Output, values: readonly Stated[], slots: readonly Slot[]): Match {
  // Both lists are sorted, so one walk settles the usual case, in which the run gives just what the key has.
  const isSpelledAsKey =
    output.readAs.key === output.readAs.run &&
    values.length === slots.length &&
    values.every(({ value, applied }, i) => applied && value === slots[i]);
  return isSpelledAsKey ? ALL_RIGHT : typeOf(output).match(output, values, slots);
}

/** Writes a stored value for a person to read. A row becomes "item: Tea, price: 2.20". */
export function showValue(output: Output, value: string): string {
  if (output.fields.length === 0) return value;
  return joinCells(typeOf(output).cells(output, value)) || value;
}

/** Any two spellings of one value give the same text. What cannot be read stays as it was sent. */
export function meaningOf(output: Output, value: string, side: Side): string {
  const cells = typeOf(output).cells(output, value);
  const meanings = cells.map(({ text, reader, rowField }) => ({
    text: reader.read(text, side).meaning ?? text,
    rowField,
  }));
  return joinCells(meanings) || value;
}

function joinCells(cells: readonly Pick<Cell, 'text' | 'rowField'>[]): string {
  return cells.map(({ text, rowField }) => (rowField ? `${rowField.name}: ${text}` : text)).join(', ');
}
