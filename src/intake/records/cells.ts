import { CONFIDENCE_SEPARATOR, LIST_SEPARATOR } from '../../engine/setup.ts';
import { quote } from '../../engine/words.ts';
import { LIMITS } from '../../limits.ts';
import type { Clerk } from './clerk.ts';
import { shareIn, spellsShare } from './confidence.ts';
import { isPlaceholder, objectToPlaceholder } from './placeholders.ts';
import { opensStructure } from './structure.ts';
import type { OutputField } from './values.ts';

// What a cell of text spells, in a key and a run alike.

/** A label such as `[unknown]` is only text. */
export const LIST_OR_OBJECT = /^(\{|\[\s*["'{\]])/;

/** A set's cell is either a JSON list, whose entries stand as they are, or items that may need more reading. */
export function openSetCell(at: OutputField, cell: string): { entries: unknown[] } | { items: string[] } {
  const { clerk, field, listed } = at;
  if (listed.has(cell)) return { entries: [cell] };
  if (opensStructure(cell)) return { entries: [readStructure(clerk, cell, field) ?? []].flat() };
  if (isPlaceholder(at, cell)) return { entries: objectToPlaceholder(at, cell) ?? [] };
  const items = splitCell(clerk, cell);
  const piece = items.length > 1 && listed.findPiece(items, clerk.settings.list_separator ?? LIST_SEPARATOR);
  if (!piece) return { items };
  const remedy = `Write the cell as a JSON list, or set ${clerk.setting('list_separator')} to a mark that no value has.`;
  clerk.object('ambiguous_list', field, `${quote(piece)} in ${field} is part of a listed value. ${remedy}`);
  return { entries: [] };
}

/** A label may come as JSON in a cell, and in a list of one. Null if it was objected to. */
export function openLabel({ clerk, field, listed }: OutputField, raw: unknown): unknown {
  const cell = clerk.cells && typeof raw === 'string' ? raw.trim() : '';
  const label = LIST_OR_OBJECT.test(cell) && !listed.has(cell) ? readStructure(clerk, cell, field) : (raw ?? '');
  if (label === undefined) return null;
  return Array.isArray(label) && label.length <= 1 ? (label[0] ?? '') : label;
}

/** An item's value and, where it has the separator, the text of its confidence. */
export function splitConfidence({ clerk, listed }: OutputField, item: string): { value: string; confidence?: string } {
  const separator = clerk.settings.confidence_separator ?? CONFIDENCE_SEPARATOR;
  const at = item.lastIndexOf(separator);
  if (at === -1 || listed.has(item)) return { value: item };
  const confidence = item.slice(at + separator.length).trim();
  // `@handle` is a value, and `@0.9` has lost its own.
  return at === 0 && !spellsShare(confidence) ? { value: item } : { value: item.slice(0, at).trim(), confidence };
}

/** Twice as fast as `split` on a short cell. It stops just past the limit, so a huge cell costs little too. */
export function splitCell(clerk: Clerk, cell: string): string[] {
  const separator = clerk.settings.list_separator ?? LIST_SEPARATOR;
  const items: string[] = [];
  for (let start = 0; start <= cell.length && items.length <= LIMITS.valuesPerOutput; ) {
    const found = cell.indexOf(separator, start);
    const end = found === -1 ? cell.length : found;
    items.push(cell.slice(start, end).trim());
    start = end + separator.length;
  }
  return items;
}

/** Splits at commas, but not at the one in `A@0,9`. Each value may take two pieces, so twice the limit are read. */
export function splitAroundDecimals(at: OutputField, cell: string): string[] {
  const items: string[] = [];
  for (const piece of cell.split(',', 2 * (LIMITS.valuesPerOutput + 1))) {
    const { confidence } = splitConfidence(at, items.at(-1) ?? '');
    const isFraction = confidence !== undefined && shareIn(`${confidence},${piece.trimEnd()}`) !== undefined;
    items.push(isFraction ? `${items.pop()},${piece.trimEnd()}` : piece.trim());
  }
  return items;
}

export function readStructure(clerk: Clerk, cell: string, field: string): unknown {
  const structure = clerk.structure(cell);
  if (structure !== undefined || clerk.isObjectAsText(cell, field)) return structure;
  const remedy = 'Write a JSON list with each value in quotes, or values with | between them.';
  return clerk.object('bad_json_cell', field, `${quote(cell)} in ${field} starts like JSON, and is not. ${remedy}`);
}
