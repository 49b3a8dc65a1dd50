import { lowerIfFlag } from '../../engine/flags.ts';
import { distinct, NONE } from '../../engine/records.ts';
import { CONFIDENCE_SEPARATOR, LIST_SEPARATOR } from '../../engine/rules.ts';
import { quote } from '../../engine/words.ts';
import { LIMITS } from '../../limits.ts';
import { isBlank, own, type Row } from '../fields.ts';
import { isFormulaError } from '../formats/formula-errors.ts';
import type { Clerk } from './clerk.ts';
import { spellsShare } from './confidence.ts';
import { spellsBlank } from './spellings.ts';
import { opensStructure } from './structure.ts';
import type { OutputField } from './values.ts';

// What a cell of text spells, in a key and a run alike.

/** With the CJK and Arabic ones escaped: one such character would double the memory that the Worker's source takes. */
const MAYBE_A_SEPARATOR = /[,;\t\uff0c\uff1b\u3001\uff5c\u060c\u061b]/;
/** No value spans lines. Quotes around one, or a tuple's opening bracket, mean that the cell was split wrongly. */
const NEVER_ONE_VALUE = /[\r\n]|^".*"$|^"[^"]*$|^'.*'$|^c?\((?:[^)]*$|")/;
/** The last two are formula errors that a table lets through, as a hashtag or a real error could be spelled alike. */
const LOST_VALUE = /^(null|NULL|undefined|NaN|nan|<NA>|#NV|Err:\d{3})$/;
const UNDECIDED = /^(\?+|tbd|todo)$/i;
/** A label such as `[unknown]` is only text. */
const LIST_OR_OBJECT = /^(\{|\[\s*["'{\]])/;

/** A set's cell is either a JSON list, whose entries stand as they are, or items that may need more reading. */
export function openSetCell(at: OutputField, cell: string): { entries: unknown[] } | { items: string[] } {
  const { clerk, field, listed } = at;
  if (listed.has(cell)) return { entries: [cell] };
  if (opensStructure(cell)) return { entries: [readStructure(clerk, cell, field) ?? []].flat() };
  if (spellsBlank(cell) || UNDECIDED.test(cell)) return { entries: objectToPlaceholder(at, cell) ?? [] };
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

/** A record's traps, or its labels in a group. */
export function readLabels(clerk: Clerk, raw: unknown, field: string): readonly string[] {
  if (isBlank(raw)) return NONE;
  const items = clerk.cells && typeof raw === 'string' ? labelsInCell(clerk, raw.trim(), field) : [raw].flat();
  if (!clerk.admits(items.length, field)) return NONE;
  return distinct(items.map((item) => lowerIfFlag(clerk.text(item, field) ?? '')).filter((label) => label !== ''));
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

/** Whether a tool wrote this text in place of a value that it did not have. */
export function isLostValue({ listed }: OutputField, value: string): boolean {
  return (LOST_VALUE.test(value) || isFormulaError(value)) && !listed.has(value);
}

/** Objects to one of a set cell's values that may really be several, or none. */
export function isDoubtful(at: OutputField, value: string): boolean {
  const { clerk, field, listed } = at;
  if (isLostValue(at, value)) objectToPlaceholder(at, value);
  else if (mayBeSeveral(clerk, value) && !listed.has(value)) {
    const separator = clerk.settings.list_separator ?? LIST_SEPARATOR;
    const remedy = `Put ${quote(separator)} between values, with no quotes, or set ${clerk.setting('list_separator')}.`;
    clerk.object('ambiguous_list', field, `${quote(value)} in ${field} could be one value or several. ${remedy}`);
  } else return false;
  return true;
}

/** Objects to a value object sent in place of a list. Zapier joins the parts of its line items with commas. */
export function isJoinedLineItems(at: OutputField, object: Row): boolean {
  const { clerk, output, field, listed } = at;
  const value = own(object, output.valueKey);
  if (!clerk.cells || typeof value !== 'string' || listed.has(value.trim())) return false;
  if (!value.includes(',') && !value.includes(clerk.settings.list_separator ?? LIST_SEPARATOR))
    return isDoubtful(at, value);
  const remedy = `Send the values in ${field} itself, with ${clerk.setting('list_separator')} between them, or as a JSON list.`;
  clerk.object('ambiguous_list', field, `${quote(value)} in ${field} could be one value or several. ${remedy}`);
  return true;
}

export function objectToPlaceholder({ clerk, field }: OutputField, text: string): undefined {
  const remedy = 'Write the real value, or leave the cell blank for none. If it is a value, list it in the config.';
  clerk.object('placeholder_value', field, `${field} holds ${quote(text)}, which may stand for no value. ${remedy}`);
}

/** Twice as fast as `split` on a short cell. It stops just past the limit, so a huge cell costs little too. */
function splitCell(clerk: Clerk, cell: string): string[] {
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

function labelsInCell(clerk: Clerk, cell: string, field: string): unknown[] {
  return LIST_OR_OBJECT.test(cell) ? [readStructure(clerk, cell, field)].flat() : splitCell(clerk, cell);
}

function readStructure(clerk: Clerk, cell: string, field: string): unknown {
  const structure = clerk.structure(cell);
  if (structure !== undefined || clerk.isObjectAsText(cell, field)) return structure;
  const remedy = 'Write a JSON list with each value in quotes, or values with | between them.';
  return clerk.object('bad_json_cell', field, `${quote(cell)} in ${field} starts like JSON, and is not. ${remedy}`);
}

function mayBeSeveral(clerk: Clerk, value: string): boolean {
  return NEVER_ONE_VALUE.test(value) || (!clerk.settings.list_separator && MAYBE_A_SEPARATOR.test(value));
}
