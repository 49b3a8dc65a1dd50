import { LIST_SEPARATOR } from '../../engine/setup.ts';
import { quote } from '../../engine/words.ts';
import { own, type Row } from '../fields.ts';
import { splitConfidence } from './cells.ts';
import type { Clerk } from './clerk.ts';
import { isLostValue, isPlaceholder, objectToPlaceholder } from './placeholders.ts';
import type { OutputField } from './values.ts';

// A set's value that came from a cell may really be several, or none. Each check objects when it is in doubt.

/** With the CJK and Arabic ones escaped: one such character would double the memory that the Worker's source takes. */
const USUAL_SEPARATORS = [...',;\t\uff0c\uff1b\u3001\uff5c\u060c\u061b'];
/** No value spans lines. Quotes around one, or a tuple's opening bracket, mean that the cell was split wrongly. */
const NEVER_ONE_VALUE = /[\r\n]|^".*"$|^"[^"]*$|^'.*'$|^c?\((?:[^)]*$|")/;
const IF_ONE_VALUE = 'If it is one value, list it in the config, or write the set as a JSON list in one cell.';

/** For one of the values that a set's cell was split into. */
export function isDoubtful(at: OutputField, value: string): boolean {
  if (isLostValue(at, value)) objectToPlaceholder(at, value);
  else if (!at.listed.has(value) && mayBeSeveral(at, value)) objectToSeveral(at, value, howToPart(at.clerk));
  else return false;
  return true;
}

/** For a flattened column's cell. It holds one entry of a list, so a separator in it is only text. */
export function isDoubtfulColumn(at: OutputField, cell: unknown): boolean {
  const text = typeof cell === 'string' ? at.clerk.tidy(cell) : undefined;
  if (text === undefined || !(isPlaceholder(at, text) || isLostValue(at, text))) return false;
  objectToPlaceholder(at, text);
  return true;
}

/** For a value object sent in place of a list. Zapier joins the parts of its line items with commas. */
export function isJoinedLineItems(at: OutputField, object: Row): boolean {
  const { clerk, output, field, listed } = at;
  const value = own(object, output.valueKey);
  if (!clerk.cells || typeof value !== 'string' || listed.has(value.trim())) return false;
  if (!value.includes(',') && !value.includes(clerk.settings.list_separator ?? LIST_SEPARATOR))
    return isDoubtfulColumn(at, value) || isDoubtful(at, value.trim());
  objectToSeveral(
    at,
    value,
    `Send the values in ${field} itself, with ${clerk.setting('list_separator')} between them.`,
  );
  return true;
}

/** Choosing a separator settles that the usual ones are text, but for `|` and for one that parts listed values. */
function mayBeSeveral(at: OutputField, value: string): boolean {
  if (NEVER_ONE_VALUE.test(value)) return true;
  const marks = USUAL_SEPARATORS.filter((mark) => value.includes(mark));
  if (!at.clerk.settings.list_separator) return marks.length > 0;
  const isParted = value.includes(LIST_SEPARATOR) || marks.some((mark) => areListed(at, value.split(mark)));
  return isParted && !standsForListed(at, value);
}

function areListed(at: OutputField, pieces: string[]): boolean {
  return pieces.every((piece) => standsForListed(at, splitConfidence(at, piece.trim()).value));
}

function standsForListed({ clerk, output, listed }: OutputField, text: string): boolean {
  if (listed.has(text)) return true;
  return Boolean(output.allowed && (listed.savedAs(text) ?? (clerk.side === 'key' && listed.typedAs(text))));
}

function howToPart(clerk: Clerk): string {
  const { list_separator: chosen } = clerk.settings;
  const setting = clerk.setting('list_separator');
  return chosen
    ? `Put ${quote(chosen)} between values, as ${setting} says, with no quotes.`
    : `Put ${quote(LIST_SEPARATOR)} between values, with no quotes, or set ${setting}.`;
}

function objectToSeveral({ clerk, field }: OutputField, value: string, remedy: string): void {
  const cause = `${quote(value)} in ${field} could be one value or several.`;
  clerk.object('ambiguous_list', field, `${cause} ${remedy} ${IF_ONE_VALUE}`);
}
