import { digest, sortedJson } from '../../engine/canonical.ts';
import type { Setup } from '../../engine/setup.ts';
import { LIMITS } from '../../limits.ts';
import { lowerIfFlag } from '../../spelling/flags.ts';
import { type Column, optionalReader, type Place, type Source, Unreadable } from '../cells/column.ts';
import { opensStructure, parseStructure } from '../cells/structure.ts';
import { fieldReader, isRow, nestsDeeperThan } from '../fields.ts';
import { withPlainLineEnds } from '../formats/text.ts';
import { nestedTooDeep } from './sheet.ts';

/**
 * This is an input with its types, line ends, outer spaces and blank parts gone, so that it is the same in any file
 * format.
 */
export type PlainInput = string | PlainInput[] | { [name: string]: PlainInput };

/** Loads the inputs that were frozen for these records, each list in the order of the input fields. */
export type FrozenInputs = (ids: string[]) => Promise<ReadonlyMap<string, readonly unknown[]>>;

/** Nothing below the first accent is changed by normalizing, which would copy the whole input. */
const MAY_COMPOSE = /[\u0300-\uffff]/;

/** Reads each input field as it was sent, with null for one that is absent. */
export function inputsReader({ inputFields }: Setup): (place: Place) => unknown[] {
  const readers = inputFields.map(fieldReader);
  return ({ row }) => readers.map((read) => read(row) ?? null);
}

export function digestsReader(source: Source, { inputFields }: Setup): (place: Place) => string[] {
  const readers = inputFields.map((field) => optionalReader(source, field, readDigest));
  return (place) => readers.map((read) => read(place) ?? '');
}

export function readDigest(raw: unknown, column: Column): string {
  return digest(readCanonicalInput(raw, column));
}

/** Gives the text that an input's digest is taken of. */
export function readCanonicalInput(raw: unknown, column: Column): string {
  const input = opened(raw, column);
  if (nestsDeeperThan(input, LIMITS.nesting))
    throw new Unreadable('nested_too_deep', nestedTooDeep(column.field).message);
  const plain = asPlainText(input);
  return typeof plain === 'string' ? plain : sortedJson(plain);
}

/** Call this only once the input's digest has been read, which is where a faulty input is refused. */
export function plainInput(raw: unknown, source: Source): PlainInput {
  return asPlainText(opened(raw, source));
}

/** One input respells another if they have one shape, and texts that are equal or that `same` takes for one thing. */
export function isRespelled(
  a: PlainInput,
  b: PlainInput | undefined,
  same: (a: string, b: string) => boolean,
): boolean {
  if (typeof a === 'string') return typeof b === 'string' && (a === b || same(a, b));
  if (typeof b !== 'object' || Array.isArray(a) !== Array.isArray(b)) return false;
  const parts = Object.entries(a);
  const others = new Map(Object.entries(b));
  return parts.length === others.size && parts.every(([name, part]) => isRespelled(part, others.get(name), same));
}

/** The frozen input is worth loading only if some part of this one could be spelled another way. */
export function mayBeRespelled(input: PlainInput, same: (a: string, b: string) => boolean): boolean {
  return typeof input === 'string'
    ? same(input, input)
    : Object.values(input).some((part) => mayBeRespelled(part, same));
}

/** A list or an object is the same input whether it came as itself or as the text of a cell. */
function opened(raw: unknown, source: Source): unknown {
  return (typeof raw === 'string' && opensStructure(raw.trimStart()) && parseStructure(raw, source)) || raw;
}

function asPlainText(input: unknown): PlainInput {
  if (Array.isArray(input)) {
    const items = input.map(asPlainText).filter((item) => item !== '');
    return items.length === 0 ? '' : items;
  }
  if (isRow(input)) {
    const parts = Object.entries(input)
      .map(([name, part]) => [name, asPlainText(part)])
      .filter(([, part]) => part !== '');
    return parts.length === 0 ? '' : Object.fromEntries(parts);
  }
  const text = String(input ?? '').trim();
  return lowerIfFlag(withPlainLineEnds(MAY_COMPOSE.test(text) ? text.normalize() : text));
}
