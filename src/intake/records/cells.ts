import { labelNames, sameButForCase } from '../../engine/fit.ts';
import { numberIn } from '../../engine/records.ts';
import { firstName, type Output } from '../../engine/rules.ts';
import { quote } from '../../engine/words.ts';
import { LIMITS } from '../../limits.ts';
import { type Clerk, hasDecimalComma, lowerIfFlag } from './clerk.ts';

const MAYBE_A_SEPARATOR = /[,;\r\n]/;
const PLACEHOLDERS = new Set([
  'null',
  'undefined',
  'NaN',
  'NULL',
  '#N/A',
  '#REF!',
  '#VALUE!',
  '#NAME?',
  '#DIV/0!',
  '#ERROR!',
]);

/** Whether the config lists this very text, which settles any doubt about how to split it. */
export function isListed(output: Output, text: string): boolean {
  const name = firstName(output, text);
  return output.equivalents.has(text) || output.declines.has(name) || (output.allowed?.has(name) ?? false);
}

export function spellsJson(cell: string): boolean {
  return cell[0] === '[' || cell[0] === '{';
}

export function parseJsonCell(clerk: Clerk, cell: string, field: string): unknown {
  if (clerk.isObjectAsText(cell, field)) return undefined;
  try {
    return JSON.parse(cell);
  } catch {
    const remedy = 'Write a JSON list with double quotes, or values with | between them.';
    return clerk.object('bad_json_cell', field, `${quote(cell)} in ${field} starts like JSON, and is not. ${remedy}`);
  }
}

/** The items of a cell such as `A@0.9 | B@0.7`. Splitting stops just past the limit, so a huge cell costs little. */
export function splitCell(clerk: Clerk, cell: string): string[] {
  return cell.split(clerk.settings.list_separator ?? '|', LIMITS.valuesPerOutput + 1).map((item) => item.trim());
}

/** An item's value and, where it has the separator, the text of its confidence. */
export function splitConfidence(clerk: Clerk, output: Output, item: string): { value: string; confidence?: string } {
  const separator = clerk.settings.confidence_separator ?? '@';
  const at = item.lastIndexOf(separator);
  if (at <= 0 || isListed(output, item)) return { value: item };
  return { value: item.slice(0, at).trim(), confidence: item.slice(at + separator.length).trim() };
}

export function isNumeral(text: string | undefined): boolean {
  return text !== undefined && (numberIn(text) !== undefined || hasDecimalComma(text));
}

/** Objects to one of a cell's values that may really be several, or may stand for a value that got lost. */
export function isDoubtful(clerk: Clerk, output: Output, value: string, field: string, side: string): boolean {
  if (PLACEHOLDERS.has(value) && !isListed(output, value)) {
    const remedy = 'Send the real value or leave the cell blank. If it is a value, list it in the config.';
    clerk.object(
      'placeholder_value',
      field,
      `${field} holds ${quote(value)}, which a tool writes in place of a value. ${remedy}`,
    );
    return true;
  }
  if (
    output.type !== 'set' ||
    clerk.settings.list_separator ||
    !MAYBE_A_SEPARATOR.test(value) ||
    isListed(output, value)
  )
    return false;
  const remedy = `Put | between values, or set input.${side}.list_separator in the config.`;
  clerk.object('ambiguous_list', field, `${quote(value)} in ${field} could be one value or several. ${remedy}`);
  return true;
}

/** A spreadsheet writes the label true as TRUE, and may write 3 as 3.0. */
export function respellLabel(output: Output, text: string): string {
  if (isListed(output, text)) return text;
  const number = numberIn(text);
  const isFlag = ['true', 'false'].includes(lowerIfFlag(text));
  const isSame = (name: string): boolean =>
    isFlag ? sameButForCase(name, text) : number !== undefined && numberIn(name) === number;
  return onlyMatch(labelNames(output), isSame) ?? text;
}

export function onlyMatch(names: Iterable<string>, matches: (name: string) => boolean): string | undefined {
  const found = [...names].filter(matches);
  return found.length === 1 ? found[0] : undefined;
}
