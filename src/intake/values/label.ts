import { listsValues } from '../../engine/outputs/output.ts';
import { lowerIfFlag } from '../../spelling/flags.ts';
import { Unreadable } from '../cells/column.ts';
import { readStructure, spellsStructure } from '../cells/structure.ts';
import { isBlank, isRow } from '../fields.ts';
import { readEntries, valueInside } from './entries.ts';
import { IN_A_CELL, IN_JSON } from './names.ts';
import type { OutputColumn, Value, ValueReader } from './value.ts';

export const LABEL_READER: ValueReader = { read: readLabel, needsValue: true, takesDates: false };

/** A label may also come as a value object or in a list of one, and either of those as JSON in a cell. */
function readLabel(raw: unknown, column: OutputColumn): readonly Value[] {
  const { field, cells, listed, output } = column;
  const cell = cells && typeof raw === 'string' ? raw.trim() : '';
  const opened = spellsStructure(cell) && !listed.has(cell) ? readStructure(cell, column) : raw;
  const entries = Array.isArray(opened) ? opened : [opened];
  if (entries.length === 1 && isEmpty(entries[0], column)) return [];
  const labels = readEntries(entries, column, cells ? IN_A_CELL : IN_JSON);
  if (labels.length > 1) throw new Unreadable('wrong_shape', `${field} holds several values. Send one value.`);
  if (labels[0]?.anyOf) {
    const remedy = 'Give the one right label, or list names for the same thing under equivalents.';
    throw new Unreadable('wrong_shape', `${field} holds any_of, which only a set can. ${remedy}`);
  }
  // With no list of labels to settle it, a spreadsheet's TRUE still has to meet JSON's true.
  return listsValues(output) ? labels : labels.map((label) => ({ ...label, value: lowerIfFlag(label.value) }));
}

function isEmpty(entry: unknown, column: OutputColumn): boolean {
  if (!isRow(entry)) return isBlank(entry);
  const value = valueInside(entry, column);
  return value !== undefined && isBlank(value);
}
