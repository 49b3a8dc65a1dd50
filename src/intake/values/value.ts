import { getOrAdd } from '../../engine/maps.ts';
import type { Stated } from '../../engine/records.ts';
import type { Output } from '../../engine/setup.ts';
import { type Column, columnOf, type Source } from '../cells/column.ts';
import { Vocabulary } from '../cells/vocabulary.ts';
import { type FieldReader, fieldReader } from '../fields.ts';
import { looseMatcher } from '../formats/names.ts';

/** A value may come from a key or a run, but only a key's can offer choices. */
export interface Value extends Stated {
  readonly anyOf?: readonly string[];
}

export interface OutputColumn extends Column {
  output: Output;
  /** Finds the value inside a value object. */
  valueIn: FieldReader;
  /** Says which member of a value object a name stands for, in any letter case or spacing. */
  memberNamed: (name: string) => string | undefined;
  /** This holds the pieces of a set's cells that have been read so far. */
  pieces: Map<string, Value>;
}

/** This says how a cell becomes the values of one type of output, in a key and a run alike. */
export interface ValueReader {
  /** A blank gives no values. What must be refused throws `Unreadable`, and a tidy-up goes in `column.notes`. */
  read(raw: unknown, column: OutputColumn): readonly Value[];
  /** A record with no value is refused, unless its call failed or it declined. */
  needsValue: boolean;
  /** A spreadsheet's date cell is welcome, and arrives as ISO text. */
  takesDates: boolean;
  /** Its text is read as amounts, by the side's decimal mark. */
  takesAmounts?: boolean;
}

/** A vocabulary can be far larger than the one record that is read by it, so uploads share it. */
const vocabularies = new WeakMap<Output, Vocabulary>();

export function outputColumn(source: Source, output: Output, field: string): OutputColumn {
  return {
    ...columnOf(source, field, vocabularyOf(output)),
    output,
    valueIn: fieldReader(output.valueKey),
    memberNamed: looseMatcher([output.confidenceKey, 'applied', 'inherited_from']),
    pieces: new Map(),
  };
}

export function vocabularyOf(output: Output): Vocabulary {
  return getOrAdd(
    vocabularies,
    output,
    ({ allowed, routes, labels, declines, equivalents }) =>
      new Vocabulary([...(allowed ?? routes), ...labels.keys(), ...declines, ...equivalents.keys()]),
  );
}

export function applied(value: string, confidence: number | null = null): Value {
  return { value, confidence, applied: true, inherited: false, declined: false };
}
