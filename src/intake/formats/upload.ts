import type { InputSettings } from '../../engine/schemas/config.ts';
import type { Row } from '../fields.ts';

export interface Upload {
  bytes: Uint8Array;
  /** The Content-Type header as it was sent, or '' if there was none. */
  contentType: string;
}

/** What a reader needs to know of the config. */
export interface Layout {
  idField: string;
  /** Every field that the config names, as it spells them. */
  fields: readonly string[];
  /** The fields in which a spreadsheet's date cell is welcome. It is read as `2026-03-04` or `2026-03-04T09:30:09`. */
  dateFields?: readonly string[];
  /** The fields that hold amounts, whose text is read by the decimal mark in the settings. */
  amountFields?: readonly string[];
  /** The route and the outputs. An object with the id and one of these is a record, whatever else it holds. */
  recordFields?: readonly string[];
  /** The names used inside a value object, such as `confidence`. */
  valueKeys?: readonly string[];
  settings: InputSettings;
  textCells: boolean;
}

export type Format = 'json' | 'n8n_items' | 'n8n_execution' | 'json_lines' | 'csv' | 'xlsx' | 'form';

export interface Rows {
  format: Format;
  rows: Row[];
  /** From a table or a form, where every value is a cell of text. */
  tabular: boolean;
  /** One record as a sender posts each in turn: a form, or JSON that is bare or in a list of one. */
  lone?: boolean;
  /** The fields that came in flattened or repeated names, so that each entry of their lists was a cell. */
  flattened?: ReadonlySet<string>;
  /** Each row's line or sheet row, where the format has them. */
  lines?: number[];
}
