import { CONFIDENCE_SEPARATOR, LIST_SEPARATOR } from '../../engine/setup.ts';
import { quote } from '../../engine/words.ts';
import { LIMITS } from '../../limits.ts';
import { shareIn } from '../../spelling/numbers.ts';
import { CELLS_CACHED, sendReal, settingName, Unreadable } from '../cells/column.ts';
import { splitCell, withinLimit } from '../cells/lists.ts';
import { opensStructure, readStructure, spellsStructure } from '../cells/structure.ts';
import { refuseObjectAsText, tidy } from '../cells/text.ts';
import { isBlank } from '../fields.ts';
import { readChoices, readEntries } from './entries.ts';
import {
  FILLING_A_CELL,
  IN_A_CELL,
  IN_A_LIST_OF_TEXTS,
  IN_JSON,
  type Origin,
  readBareName,
  refusePlaceholder,
  splitConfidence,
} from './names.ts';
import { applied, type OutputColumn, type Value, type ValueReader } from './value.ts';

export const SET_READER: ValueReader = { read: readSet, needsValue: false, takesDates: false };

/** The CJK and Arabic ones are escaped, as one such character would double the memory that the Worker's source takes. */
const USUAL_SEPARATORS = /[,;\t\r\n\uff0c\uff1b\u3001\uff5c\u060c\u061b]/;

function readSet(raw: unknown, column: OutputColumn): readonly Value[] {
  if (isBlank(raw)) return [];
  if (typeof raw === 'object') return readEntries(Array.isArray(raw) ? raw : [raw], column, originOfList(column));
  if (column.cells) return readSetCell(tidy(String(raw), column), column);
  refuseObjectAsText(String(raw), column);
  throw new Unreadable('set_as_text', `${column.field} is one value, not a list. ${sendReal('list', column)}`);
}

function originOfList({ flattened, field, cells, side }: OutputColumn): Origin {
  if (flattened.has(field)) return FILLING_A_CELL;
  // A key's list has no confidences to write.
  return cells && side !== 'key' ? IN_A_LIST_OF_TEXTS : IN_JSON;
}

function readSetCell(cell: string, column: OutputColumn): readonly Value[] {
  if (column.listed.has(cell)) return [applied(cell)];
  if (opensStructure(cell) || spellsStructure(cell))
    return readEntries([readStructure(cell, column)].flat(), column, IN_JSON);
  refusePlaceholder(cell, column, FILLING_A_CELL);
  const hasDecimalCommas = column.side !== 'key' && column.settings.list_separator === ',';
  const pieces = hasDecimalCommas ? splitAroundDecimals(cell, column) : splitCell(cell, column);
  return withinLimit(pieces, column).map((piece) => column.pieces.get(piece) ?? readPiece(piece, column));
}

/** Cells with confidences seldom repeat, but their pieces do. Keeping them takes a quarter off the time to read sets from CSV. */
function readPiece(piece: string, column: OutputColumn): Value {
  const separator = column.side === 'key' ? column.settings.any_of_separator : undefined;
  const hasChoices = separator !== undefined && piece.includes(separator) && !column.listed.has(piece);
  const choices = hasChoices ? piece.split(separator).map((choice) => choice.trim()) : undefined;
  const value = choices ? readChoices(choices, column, IN_A_CELL) : readBareName(piece, column, IN_A_CELL);
  for (const name of value.anyOf ?? [value.value]) refuseIfSeveral(name, column);
  if (column.pieces.size < CELLS_CACHED) column.pieces.set(piece, value);
  return value;
}

/** Splits at commas, but not at the one in `A@0,9`. Each value may take two pieces, so twice the limit are read. */
function splitAroundDecimals(cell: string, column: OutputColumn): string[] {
  const pieces: string[] = [];
  for (const piece of cell.split(',', 2 * (LIMITS.valuesPerOutput + 1))) {
    const before = splitConfidence(pieces.at(-1) ?? '', column);
    const isFraction = before !== undefined && shareIn(`${before.confidence},${piece.trimEnd()}`) !== undefined;
    pieces.push(isFraction ? `${pieces.pop()},${piece.trimEnd()}` : piece.trim());
  }
  return pieces;
}

/** Once a separator is chosen, the usual ones are only text. A confidence left inside a name still gives it away. */
function refuseIfSeveral(name: string, column: OutputColumn): void {
  const { list_separator: chosen, confidence_separator = CONFIDENCE_SEPARATOR } = column.settings;
  const holdsSeparator = chosen === undefined && USUAL_SEPARATORS.test(name);
  const holdsConfidence =
    column.side !== 'key' && ['0', '.'].some((start) => name.includes(confidence_separator + start));
  if (!(holdsSeparator || holdsConfidence) || column.listed.has(name)) return;
  const cause = `${quote(name)} in ${column.field} could be one value or several.`;
  const remedy = `Put ${quote(chosen ?? LIST_SEPARATOR)} between values, or set ${settingName(column, 'list_separator')}.`;
  const ifOne = 'If it is one value, list it in the config, or write the set as a JSON list in one cell.';
  throw new Unreadable('ambiguous_list', `${cause} ${remedy} ${ifOne}`);
}
