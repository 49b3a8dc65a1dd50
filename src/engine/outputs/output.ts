import * as z from 'zod/mini';
import type { DecimalMark } from '../../spelling/amounts.ts';
import type { Slot, Stated } from '../records.ts';
import type { Config, OutputConfig } from '../schemas/config.ts';
import type { Fault, Quality } from '../schemas/report.ts';
import { field, name } from '../schemas/settings.ts';
import type { Reader } from './meaning.ts';

export type Side = 'key' | 'run';

/** The config calls a run's side `predictions`. */
export const SIDE_IN_CONFIG = { key: 'key', run: 'predictions' } as const;

/** An output is one thing that a workflow states about each record, with the defaults of its settings filled in. */
export interface Output {
  name: string;
  /** This is its place in a record's lists of values and slots. */
  index: number;
  type: OutputConfig['type'];
  /** A record has either one value of it, or a list of any number. */
  holds: 'one' | 'list';
  field: string;
  keyField: string;
  valueKey: string;
  confidenceKey: string;
  rejectedField: string | undefined;
  confidenceField: string | undefined;
  declineField: string | undefined;
  /** This gives each label's rank, low to high. It is empty when the config lists no labels. */
  labels: ReadonlyMap<string, number>;
  /** This is null when the config gives no vocabulary. */
  allowed: ReadonlySet<string> | null;
  declines: ReadonlySet<string>;
  canDecline: boolean;
  /** This maps each name to the first of its list. */
  equivalents: ReadonlyMap<string, string>;
  nearMissSteps: number;
  hasConfidence: boolean;
  reader: Reader;
  decimal: Record<Side, DecimalMark>;
  /** These are the fields of a row, in the order of their names. Other types have none. */
  fields: readonly RowField[];
  /**
   * This says how each side's cells became stored values. What is stored can be graded only by an output that says the
   * same.
   */
  readAs: Record<Side, string>;
  /** It is read from the route's own field, so a mistake in it is a mistake of routing. */
  isRoute: boolean;
  /**
   * Only the output that is read from the route's field has these. They are its values even when no labels are listed.
   */
  routes: ReadonlySet<string>;
}

export type RowField = Pick<Output, 'name' | 'type' | 'field' | 'keyField' | 'valueKey' | 'reader'>;

/** A cell is a piece of text that has a meaning of its own: a whole value, or one field of a row. */
export interface Cell {
  text: string;
  reader: Reader;
  rowField?: RowField;
}

export type BadSetting = [setting: string, message: string];

export interface Match {
  /** These are the stated values that the key does not have, whether they were applied or not. */
  wrong: readonly Stated[];
  /** These are the key's slots that no applied value fills. */
  missing: readonly Slot[];
}

/** This holds both sides of one output of one record, and how they compare. */
export interface Compared extends Match {
  values: readonly Stated[];
  slots: readonly Slot[];
}

/** Says whether the key has a value for an output, on any record. */
export type IsInKey = (output: Output, value: string) => boolean;

/** A value that counts as wrong could be right, if it were read as its tool or its author meant it. */
export interface OtherReading {
  explains(sent: TextAndMeaning, expected: TextAndMeaning): boolean;
  advice: string;
}

interface TextAndMeaning {
  text: string;
  meaning: string;
}

export type Figure = Exclude<keyof Quality, 'type' | 'per_value' | 'confusion'>;

/** This holds everything that differs from one type of output to another. `types.ts` lists the types. */
export interface OutputType<Settings> {
  /** Someone who has to choose a type sees this. */
  title: string;
  holds: Output['holds'];
  /**
   * Names come from a vocabulary, so one that is stated twice counts once, and a slip of letter case is refused. They
   * may be counted and quoted, whereas any other value may be as private as an input.
   */
  holdsNames: boolean;
  /** A report shows these figures of its quality, in this order. */
  figures: readonly Figure[];
  /** This says what to do when a run spells its values otherwise than the key. */
  spellingRemedy: string;
  otherReadings?: readonly OtherReading[];
  /** Gives a value that a run could send, as JSON. */
  example(output: Output): unknown;
  /** Adds the type's own settings to those that every output has. */
  compile(output: Output, settings: Settings, config: Config): Output;
  badSettings?(output: Output, settings: Settings): Iterable<BadSetting>;
  cells(output: Output, value: string): Cell[];
  /** Says whether the config makes sense of a stated value, be it right or wrong. */
  knows(output: Output, value: string): boolean;
  match(output: Output, values: readonly Stated[], slots: readonly Slot[]): Match;
  faults(output: Output, record: Compared, isInKey: IsInKey): Fault[];
  quality(output: Output, records: readonly Compared[]): Omit<Quality, 'type'>;
}

export const EVERY_OUTPUT = {
  field: z.optional(field),
  key_field: z.optional(field),
  value_key: z.optional(name),
  confidence_key: z.optional(name),
};

export const EVERY_SINGLE_VALUE = { ...EVERY_OUTPUT, confidence_field: z.optional(field) };

export function firstName(output: Pick<Output, 'equivalents'>, value: string): string {
  return output.equivalents.get(value) ?? value;
}

export function isInConfig({ allowed, labels, equivalents, routes }: Output, value: string): boolean {
  return Boolean(allowed?.has(value)) || labels.has(value) || equivalents.has(value) || routes.has(value);
}

/** When the config lists an output's values, it also settles how they are spelled. */
export function listsValues({ allowed, isRoute }: Output): boolean {
  return allowed !== null || isRoute;
}

export function asOneCell({ reader }: Output, text: string): Cell[] {
  return [{ text, reader }];
}
