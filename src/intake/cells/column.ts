import type { Code } from '../../catalogue/catalogue.ts';
import { memoize } from '../../engine/maps.ts';
import { SIDE_IN_CONFIG, type Side } from '../../engine/outputs/output.ts';
import type { InputSettings } from '../../engine/schemas/config.ts';
import type { Setup } from '../../engine/setup.ts';
import { LIMITS } from '../../limits.ts';
import { Problems } from '../../refusal.ts';
import { fieldReader, type Row } from '../fields.ts';
import type { Notes } from '../notes.ts';
import { Vocabulary } from './vocabulary.ts';

/** This says how the cells of one upload are read, and what reading them has found so far. */
export interface Source {
  side: Side;
  settings: InputSettings;
  /** Text is read as a spreadsheet's cell, so it may spell a number, a flag or a list. */
  cells: boolean;
  /** These fields' lists were put together from several columns. Any other list is JSON. */
  flattened: ReadonlySet<string>;
  notes: Notes;
  problems: Problems;
  /** These count toward the limits of a whole upload. */
  size: { values: number; containers: number };
}

/** A column is one field of an upload. */
export interface Column extends Source {
  field: string;
  /** These are the values that the config lists for the field. A cell that spells one is read as that value. */
  listed: Vocabulary;
}

/** A row comes with its line and its id, so that a problem can say where it is. */
export interface Place {
  row: Row;
  line: number;
  id?: string;
}

/**
 * Whatever reads a cell throws this, and `cellReader` adds the record to make a problem of it. It is no Error, because
 * a bad file can have a million of them and none needs a stack trace.
 */
export class Unreadable {
  readonly code: Code;
  readonly message: string;

  constructor(code: Code, message: string) {
    this.code = code;
    this.message = message;
  }
}

type Read<C extends Column, T> = (raw: unknown, column: C) => T;

const NOTHING_LISTED = new Vocabulary([]);
export const CELLS_CACHED = 2_000;

/** Keys come from sheets even when they arrive as JSON, so their text is read as cells unless the config says not to. */
export function sourceOf(setup: Setup, side: Side, tabular = false): Source {
  const settings = setup.config.input?.[SIDE_IN_CONFIG[side]] ?? {};
  return {
    side,
    settings,
    cells: tabular || (settings.text_cells ?? side === 'key'),
    flattened: new Set(),
    notes: new Set(),
    problems: new Problems(),
    size: { values: 0, containers: 0 },
  };
}

export function columnOf(source: Source, field: string, listed: Vocabulary = NOTHING_LISTED): Column {
  return { ...source, field, listed };
}

/**
 * Reads one field of each record. An unreadable cell becomes a problem and gives undefined, so that reading goes on and
 * one refusal can name everything.
 */
export function cellReader<C extends Column, T>(column: C, read: Read<C, T>): (place: Place) => T | undefined {
  const cellIn = fieldReader(column.field);
  return (place) => {
    try {
      return read(cellIn(place.row), column);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      const { code, message } = error;
      column.problems.add({ code, message, record: place.id, row: place.line, field: column.field });
      return undefined;
    }
  };
}

/** Routes and labels repeat. Reading each different short text only once takes an eighth off reading a run of labels. */
export function columnReader<C extends Column, T>(column: C, read: Read<C, T>): (place: Place) => T | undefined {
  const readOnce = memoize((cell: string) => read(cell, column), CELLS_CACHED);
  return cellReader(column, (raw) =>
    typeof raw === 'string' && raw.length <= LIMITS.textLength ? readOnce(raw) : read(raw, column),
  );
}

/** Reads a field that the config may leave unnamed, such as the trap. */
export function optionalReader<T>(
  source: Source,
  field: string | undefined,
  read: Read<Column, T>,
): (place: Place) => T | undefined {
  return field === undefined ? () => undefined : columnReader(columnOf(source, field), read);
}

export function settingName({ side }: Source, name: keyof InputSettings): string {
  return `input.${SIDE_IN_CONFIG[side]}.${name}`;
}

/** Gives the remedy for a number, a flag or a list that JSON holds as text. */
export function sendReal(type: string, source: Source): string {
  const risk = source.side === 'key' ? '' : "The workflow's own rules may have compared text. ";
  return `${risk}Send a real ${type}, or set ${settingName(source, 'text_cells')} to true.`;
}
