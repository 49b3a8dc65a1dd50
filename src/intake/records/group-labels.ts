import { distinct, NONE } from '../../engine/records.ts';
import { LIST_SEPARATOR } from '../../engine/setup.ts';
import { lowerIfFlag } from '../../spelling/flags.ts';
import { isBlank } from '../fields.ts';
import { LIST_OR_OBJECT, readStructure, splitCell } from './cells.ts';
import type { Clerk } from './clerk.ts';
import { spellsNull } from './spellings.ts';

/** A record's traps, or its labels in a group. In a cell, a program's null is no label unless the config lists it. */
export function readLabels(
  clerk: Clerk,
  raw: unknown,
  field: string,
  listed: readonly unknown[] = NONE,
): readonly string[] {
  if (isBlank(raw)) return NONE;
  const cell = clerk.cells && typeof raw === 'string' ? raw.trim() : undefined;
  const isPlainCell = cell !== undefined && !LIST_OR_OBJECT.test(cell);
  const items = isPlainCell ? splitLabels(clerk, cell) : [cell ? readStructure(clerk, cell, field) : raw].flat();
  if (!clerk.admits(items.length, field)) return NONE;
  const labels = items.map((item) => lowerIfFlag(clerk.text(item, field) ?? '')).filter((label) => label !== '');
  const areCells = isPlainCell || (cell === undefined && clerk.flattened.has(field));
  return distinct(areCells ? labels.filter((label) => !spellsNull(label) || listed.includes(label)) : labels);
}

/** A separator is chosen for the sets, and may not suit these: a name such as `Acme, Inc.` can hold it. */
function splitLabels(clerk: Clerk, cell: string): string[] {
  const labels = splitCell(clerk, cell);
  const isChosen = (clerk.settings.list_separator ?? LIST_SEPARATOR) !== LIST_SEPARATOR;
  if (isChosen && (labels.length > 1 || cell.includes(LIST_SEPARATOR))) clerk.notes.add('labels_split');
  return labels;
}
