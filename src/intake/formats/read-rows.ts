import { Refusal } from '../../refusal.ts';
import type { Notes } from '../notes.ts';
import { noRecords } from './bounds.ts';
import { type Encoding, encodingOf } from './content-type.ts';
import { readFields, readUrlEncoded } from './form.ts';
import { readJson, readJsonLines } from './json-rows.ts';
import { openMultipart } from './multipart.ts';
import type { Layout, Rows, Upload } from './upload.ts';

type Reader = (upload: Upload, layout: Layout, notes: Notes) => Rows | Promise<Rows>;

/** The libraries for tables are loaded on first use, so that grading a JSON file does not wait for them. */
const READERS: Record<Encoding, Reader> = {
  json: readJson,
  json_lines: readJsonLines,
  csv: async (...args) => (await import('./csv.ts')).readCsv(...args),
  xlsx: async (...args) => (await import('./xlsx.ts')).readXlsx(...args),
  form: readUrlEncoded,
  multipart: readMultipart,
};

/** This is the first step of intake. It turns any upload into at least one row, and throws only refusals. */
export async function readRows(upload: Upload, layout: Layout, notes: Notes): Promise<Rows> {
  if (upload.bytes.length === 0) throw noRecords();
  const read = await READERS[encodingOf(upload.contentType)](upload, layout, notes);
  if (read.rows.length === 0) throw noRecords();
  return read;
}

async function readMultipart(upload: Upload, layout: Layout, notes: Notes): Promise<Rows> {
  const content = await openMultipart(upload, notes);
  if (Array.isArray(content)) return readFields(content, layout);
  if (/^\s*(multipart\/|application\/octet-stream|$)/i.test(content.contentType))
    throw new Refusal(415, 'unsupported_type', "The file's name must end in .json, .jsonl, .csv, .tsv or .xlsx.");
  return readRows(content, layout, notes);
}
