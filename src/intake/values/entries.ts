import { listSome, quote } from '../../engine/words.ts';
import { Unreadable } from '../cells/column.ts';
import { readConfidence } from '../cells/confidence.ts';
import { saysNothing } from '../cells/kinds.ts';
import { withinLimit } from '../cells/lists.ts';
import { readFlag } from '../cells/text.ts';
import { isBlank, isRow, own, pathsIn, type Row } from '../fields.ts';
import { type Origin, readBareName, readName } from './names.ts';
import { applied, type OutputColumn, type Value } from './value.ts';

/** Reads the entries of a key's or a run's list: `"a"`, `{"value": "a", "confidence": 0.9}` or `{"any_of": […]}`. */
export function readEntries(entries: readonly unknown[], column: OutputColumn, origin: Origin): readonly Value[] {
  const read = withinLimit(entries, column).map((entry) => readEntry(entry, column, origin));
  return read.every(isOneValue) ? read : withinLimit(read.flat(), column);
}

/** The value in an object may be a list, as in Label Studio's `{"choices": ["a", "b"]}`. */
function readEntry(entry: unknown, column: OutputColumn, origin: Origin): Value | Value[] {
  if (!isRow(entry)) return readBareName(entry, column, origin);
  if ('any_of' in entry) return readChoices(entry.any_of, column, origin);
  const inside = valueInside(entry, column);
  if (inside === undefined) throw noValueIn(entry, column);
  if (!Array.isArray(inside)) return withMembers(readName(inside, column, origin), entry, column);
  return withinLimit(inside, column).map((name) => withMembers(readName(name, column, origin), entry, column));
}

function isOneValue(read: Value | Value[]): read is Value {
  return !Array.isArray(read);
}

export function readChoices(choices: unknown, column: OutputColumn, origin: Origin): Value {
  const { field, side } = column;
  if (side !== 'key')
    throw new Unreadable(
      'any_of_in_run',
      `${field} holds any_of, which only a key can. Send the value that the workflow chose.`,
    );
  if (!Array.isArray(choices) || choices.length === 0)
    throw new Unreadable('empty_any_of', `any_of in ${field} lists no values. List those that would do.`);
  const anyOf = withinLimit(choices, column).map((choice) => readBareName(choice, column, origin).value);
  return { ...applied(anyOf[0]!), anyOf };
}

/** One side may need a `value_key` while the other sends the usual shape. */
export function valueInside(object: Row, column: OutputColumn): unknown {
  const value = column.valueIn(object);
  if (value !== undefined) return value;
  const isUsual = Object.keys(object).every((name) => name === 'value' || column.memberNamed(name) === name);
  return isUsual ? own(object, 'value') : undefined;
}

/** A key that was exported from reviewed runs has confidences too, which mean nothing there. */
export function withMembers(value: string, object: Row, column: OutputColumn): Value {
  const { field, output, side, listed } = column;
  const stated = { value, confidence: null as number | null, applied: true, inherited: false, declined: false };
  for (const name in object) {
    const raw = object[name];
    if (name === output.valueKey || name === 'value') continue;
    if (name === output.confidenceKey) stated.confidence = side === 'key' ? null : readConfidence(raw, column);
    else if (name === 'applied') stated.applied = readFlag(raw, column, `${field}.applied`) !== false;
    else if (name === 'inherited_from') stated.inherited = !saysNothing(raw, listed);
    else checkOtherMember(name, object, column);
  }
  if (side !== 'key' || stated.applied) return stated;
  const remedy = 'Leave it out or, if it is right, remove "applied".';
  throw new Unreadable('wrong_shape', `${field} holds a value that was set aside, which is no answer. ${remedy}`);
}

function checkOtherMember(name: string, object: Row, column: OutputColumn): void {
  const meant = column.memberNamed(name);
  if (meant !== undefined && column.side !== 'key' && !Object.hasOwn(object, meant)) throw misspeltField(name, meant);
  const holdsTheValue = column.output.valueKey.startsWith(`${name}.`);
  if (column.output.holds === 'list' && !holdsTheValue && !isBlank(object[name]))
    column.notes.add('value_fields_ignored');
}

function misspeltField(name: string, meant: string): Unreadable {
  const cause = `${quote(name)} would not be read, as it differs from ${quote(meant)} by letter case or spacing.`;
  return new Unreadable('field_case', `${cause} Rename it, or spell it this way in the config.`);
}

function noValueIn(object: Row, { output, field }: OutputColumn): Unreadable {
  const found = listSome(pathsIn(object).map(quote)) || 'nothing';
  const cause = `a value in ${field} has no ${quote(output.valueKey)}: it holds ${found}.`;
  const remedy = `Fill it in, or set outputs.${output.name}.value_key to the one that holds the answer.`;
  const rows = output.holds === 'list' ? ' To grade several fields of each object, use the type rows.' : '';
  return new Unreadable('value_key_missing', `${cause} ${remedy}${rows}`);
}
