import type { Stated } from '../../engine/records.ts';
import type { Output } from '../../engine/setup.ts';
import { listSome, quote } from '../../engine/words.ts';
import { isRow, type Row } from '../fields.ts';
import { splitConfidence } from './cells.ts';
import type { Clerk } from './clerk.ts';
import { readConfidence, spellsConfidence } from './confidence.ts';
import { isDoubtful, isDoubtfulColumn } from './doubts.ts';
import { lookAlikeChecker } from './look-alikes.ts';
import { isNothing } from './spellings.ts';
import { type OutputField, outputField, readValue } from './values.ts';

// One value that a run stated: an entry of a list, or an item of a cell.

/** From a confidence as sent, to one value as stated with it. */
type Stating = (rawConfidence: unknown) => Stated;

export interface RunField extends OutputField {
  checkNames: (value: Row) => void;
  /** Undefined for a value that was objected to. */
  state: (raw: unknown) => Stating | undefined;
  listEntry: (entry: unknown) => Stated | undefined;
  cellItem: (item: string) => Stated | undefined;
}

/** `A (0.9)`, `A: 85%` and their like. */
const OTHER_NOTATION = /[:=(]\s*([01]?[.,]\d+|\d+%)\)?$/;
/** What is left of `A@0.9 B@0.7` once its last confidence is taken off. */
const INNER_CONFIDENCE = /@[01]?[.,]\d/;

export function runField(clerk: Clerk, output: Output, field: string): RunField {
  const { valueKey, confidenceKey } = output;
  const checkNames = lookAlikeChecker(clerk, [confidenceKey, 'applied', 'inherited_from'], [valueKey], field);
  const base = outputField(clerk, output, field);
  const confidenceOf = clerk.remembering((raw) => readConfidence(clerk, raw, field));
  const state = clerk.remembering((raw) => stating(base, raw, confidenceOf));
  const at: RunField = {
    ...base,
    checkNames,
    state,
    listEntry: (entry) => readEntry(inList, entry, clerk.cells),
    cellItem: cellItemReader(base, state),
  };
  const inColumn = clerk.remembering((raw) => (isDoubtfulColumn(base, raw) ? undefined : state(raw)));
  const inList = clerk.flattened.has(field) ? { ...at, state: inColumn } : at;
  return at;
}

/** One entry of a list, or a label. A cell may carry its confidence after the separator. */
export function readEntry(at: RunField, entry: unknown, isCell: boolean): Stated | undefined {
  if (isRow(entry)) return readValueObject(at, entry);
  if (!isCell || typeof entry !== 'string') return at.state(entry)?.(null);
  const { value, confidence } = splitConfidence(at, entry);
  if (confidence !== undefined && (spellsConfidence(confidence) || at.listed.has(value)))
    return at.state(value)?.(confidence);
  return hidesConfidence(at, entry, OTHER_NOTATION) ? undefined : at.state(entry)?.(null);
}

/** Reads one item of a set's cell, such as `A@0.9`. Items repeat, and so do the halves of those that do not. */
function cellItemReader(at: OutputField, state: RunField['state']): RunField['cellItem'] {
  const stateUnless = (notation: RegExp) =>
    at.clerk.remembering((value: string) =>
      isDoubtful(at, value) || hidesConfidence(at, value, notation) ? undefined : state(value),
    );
  const [alone, beforeConfidence] = [stateUnless(OTHER_NOTATION), stateUnless(INNER_CONFIDENCE)];
  const isConfidence = at.clerk.remembering(spellsConfidence);
  return at.clerk.remembering((item) => {
    const { value, confidence } = splitConfidence(at, item);
    if (confidence === undefined) return alone(value)?.(null);
    return isConfidence(confidence) ? beforeConfidence(value)?.(confidence) : objectToEnding(at, item);
  });
}

function objectToEnding(at: OutputField, item: string): undefined {
  const { clerk, field } = at;
  if (isDoubtful(at, item)) return undefined;
  const cause = `${quote(item)} in ${field} ends in a confidence that is no number.`;
  const remedy = `Send one from 0 to 1 or, if that is all one value, set ${clerk.setting('confidence_separator')}.`;
  return clerk.object('bad_confidence', field, `${cause} ${remedy}`);
}

/** Objects to a value that would be graded as wrong for the confidence left inside it. */
function hidesConfidence({ clerk, field, listed }: OutputField, value: string, notation: RegExp): boolean {
  if (clerk.settings.confidence_separator || !notation.test(value) || listed.has(value)) return false;
  const remedy = `Write it as A@0.9 | B@0.7, or set ${clerk.setting('confidence_separator')}.`;
  clerk.object('bad_confidence', field, `${quote(value)} in ${field} seems to hold a confidence. ${remedy}`);
  return true;
}

/** Walking an object's own names is faster than asking it for those that the config gives. */
function readValueObject(at: RunField, object: Row): Stated | undefined {
  const { valueKey, confidenceKey } = at.output;
  let value: unknown;
  let confidence: unknown;
  let hasMore = false;
  for (const name in object) {
    if (name === valueKey) value = object[name];
    else if (name === confidenceKey) confidence = object[name];
    else hasMore = true;
  }
  if (value === undefined) return objectToNoValue(at, object);
  if (hasMore) at.checkNames(object);
  const stated = at.state(value)?.(confidence);
  return hasMore ? withMarks(at, object, stated) : stated;
}

function withMarks(at: RunField, object: Row, stated: Stated | undefined): Stated | undefined {
  const { applied: flag = true, inherited_from: source } = object;
  const applied = typeof flag === 'boolean' ? flag : at.clerk.flag(flag, `${at.field}.applied`) !== false;
  const inherited = !isNothing(source);
  if (inherited && at.clerk.flattened.has(at.field) && isDoubtfulColumn(at, source)) return undefined;
  return !stated || (applied && !inherited) ? stated : { ...stated, applied, inherited };
}

function objectToNoValue({ clerk, output, field }: RunField, object: Row): undefined {
  if (Object.hasOwn(object, 'any_of')) {
    const remedy = 'Send the value that the workflow chose.';
    return clerk.object('any_of_in_run', field, `${field} holds any_of, which only a key can. ${remedy}`);
  }
  const found = listSome(Object.keys(object).map(quote)) || 'nothing';
  const cause = `a value in ${field} has no ${quote(output.valueKey)}: it holds ${found}.`;
  const remedy = `Fill it in or, if it has another name, set value_key (and confidence_key) under outputs.${output.name}.`;
  return clerk.object('value_key_missing', field, `${cause} ${remedy}`);
}

function stating(at: OutputField, raw: unknown, confidenceOf: (raw: unknown) => number | null): Stating | undefined {
  const value = readValue(at, raw);
  if (value === undefined) return undefined;
  return at.clerk.remembering((rawConfidence) => {
    return { value, confidence: confidenceOf(rawConfidence), applied: true, inherited: false, declined: false };
  });
}
