import { distinct, NONE } from '../../engine/records.ts';
import { LIST_SEPARATOR } from '../../engine/setup.ts';
import { lowerIfFlag } from '../../spelling/flags.ts';
import type { Column } from '../cells/column.ts';
import { kindOf } from '../cells/kinds.ts';
import { splitCell, withinLimit } from '../cells/lists.ts';
import { readStructure, spellsStructure } from '../cells/structure.ts';
import { readText } from '../cells/text.ts';
import { isBlank } from '../fields.ts';

/** Reads a record's traps, or its labels in a group. */
export function readLabels(raw: unknown, column: Column): readonly string[] {
  if (isBlank(raw)) return NONE;
  if (!column.cells || typeof raw !== 'string') return labelsIn(raw, column, column.flattened.has(column.field));
  const cell = raw.trim();
  if (spellsStructure(cell)) return labelsIn(readStructure(cell, column), column, false);
  const pieces = splitCell(cell, column);
  // A separator is chosen for the sets, and may not suit these: a name such as `Acme, Inc.` can hold it.
  const isChosen = (column.settings.list_separator ?? LIST_SEPARATOR) !== LIST_SEPARATOR;
  if (isChosen && (pieces.length > 1 || cell.includes(LIST_SEPARATOR))) column.notes.add('labels_split');
  return labelsIn(pieces, column, true);
}

/** In a cell, what a program writes for a missing value would otherwise become a group of its own. */
function labelsIn(entries: unknown, column: Column, areCells: boolean): readonly string[] {
  const texts = withinLimit(Array.isArray(entries) ? entries : [entries], column).map((entry) =>
    lowerIfFlag(readText(entry, column)),
  );
  const labels = texts.filter((text) => !areCells || kindOf(text, column.listed) !== 'null');
  if (labels.length < texts.length) column.notes.add('null_no_group');
  return distinct(labels.filter((label) => label !== ''));
}
