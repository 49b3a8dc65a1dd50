import { quote } from '../../engine/words.ts';
import { checkContainerCount } from '../formats/bounds.ts';
import { measureJson, tryParse } from '../formats/json-scan.ts';
import { type Column, type Source, Unreadable } from './column.ts';
import { pythonToJson, withPlainLists } from './python.ts';
import { refuseObjectAsText } from './text.ts';

/** This is far more than a record's values take. Matching a longer text could overflow the stack. */
const LONGEST_PYTHON = 64 * 1024;

/** `[unknown]` and `(other)` are ordinary labels, so only what follows the bracket shows that a list is meant. */
const SURELY_A_STRUCTURE =
  /^(\{|\[\s*(["'{\]]|np\.)|(array|frozenset|dict_keys)\([[{]|(set)?\(\)$|c?\((["'].*["']|[\d.]+(, [\d.]+)+),?\)$)/s;

export function opensStructure(text: string): boolean {
  return text[0] === '[' || text[0] === '{';
}

export function spellsStructure(text: string): boolean {
  return SURELY_A_STRUCTURE.test(text);
}

/** Parses a list or an object that is written in JSON or as Python prints it. Any other text gives undefined. */
export function parseStructure(text: string, { size }: Pick<Source, 'size'>): unknown {
  // The objects in all of an upload's cells cost as much memory as those of a JSON body, so they share its limit.
  size.containers += measureJson(text).containers;
  checkContainerCount(size.containers);
  return tryParse(text) ?? parsePython(text, pythonToJson);
}

/** Reads a cell that has to be a list or an object, so Python's tuples, sets and arrays are taken too. */
export function readStructure(cell: string, column: Column): unknown {
  const structure = parseStructure(cell, column) ?? parsePython(cell, (text) => pythonToJson(withPlainLists(text)));
  if (structure !== undefined) return structure;
  refuseObjectAsText(cell, column);
  const remedy = 'Write a JSON list with each value in quotes, or values with | between them.';
  throw new Unreadable('bad_json_cell', `${quote(cell)} in ${column.field} starts like JSON, and is not. ${remedy}`);
}

function parsePython(text: string, toJson: (python: string) => string): unknown {
  return text.length > LONGEST_PYTHON ? undefined : tryParse(toJson(text));
}
