import type { InputSettings } from '../../engine/schemas/config.ts';
import type { Row } from '../fields.ts';

export interface Upload {
  bytes: Uint8Array;
  /** This is the Content-Type header as it was sent, or '' if there was none. */
  contentType: string;
}

/** A layout is what a reader needs to know of the config. */
export interface Layout {
  idField: string;
  /** This has every field that the config names, as it spells them. */
  fields: readonly string[];
  /** In these fields a spreadsheet's date cell is welcome. It is read as `2026-03-04` or `2026-03-04T09:30:09`. */
  dateFields?: readonly string[];
  /** These fields hold amounts, whose text is read by the decimal mark in the settings. */
  amountFields?: readonly string[];
  /**
   * These are the route and the outputs. An object with the id and one of these is a record, whatever else it holds.
   */
  recordFields?: readonly string[];
  /** These are the names used inside a value object, such as `confidence`. */
  valueKeys?: readonly string[];
  settings: InputSettings;
  textCells: boolean;
}

export type Format = 'json' | 'n8n_items' | 'n8n_execution' | 'json_lines' | 'csv' | 'xlsx' | 'form';

export interface Rows {
  format: Format;
  rows: Row[];
  /** The rows come from a table or a form, where every value is a cell of text. */
  tabular: boolean;
  /** The upload is one record as a sender posts each in turn: a form, or JSON that is bare or in a list of one. */
  lone?: boolean;
  /** These fields came in flattened or repeated names, so that each entry of their lists was a cell. */
  flattened?: ReadonlySet<string>;
  /** This has each row's line or sheet row, where the format has them. */
  lines?: number[];
}
