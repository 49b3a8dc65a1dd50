import { quote } from '../../engine/words.ts';
import { Refusal } from '../../refusal.ts';

export type Encoding = 'json' | 'json_lines' | 'csv' | 'xlsx' | 'form' | 'multipart';

const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

const TYPE_BY_EXTENSION = new Map([
  ['json', 'application/json'],
  ['jsonl', 'application/x-ndjson'],
  ['ndjson', 'application/x-ndjson'],
  ['csv', 'text/csv'],
  ['tsv', 'text/tab-separated-values'],
  // This is what Excel calls a file with tabs between its cells.
  ['txt', 'text/tab-separated-values'],
  ['xlsx', XLSX],
]);

const ENCODING_BY_TYPE = new Map<string, Encoding>([
  ['application/json', 'json'],
  ['text/json', 'json'],
  ['application/x-ndjson', 'json_lines'],
  ['application/ndjson', 'json_lines'],
  ['application/jsonl', 'json_lines'],
  ['application/x-jsonlines', 'json_lines'],
  ['text/csv', 'csv'],
  ['application/csv', 'csv'],
  ['text/tab-separated-values', 'csv'],
  // Windows gives this type to every CSV file once Excel is installed.
  ['application/vnd.ms-excel', 'csv'],
  [XLSX, 'xlsx'],
  ['application/x-www-form-urlencoded', 'form'],
  ['multipart/form-data', 'multipart'],
]);

export const SET_CONTENT_TYPE = `Set the Content-Type header to application/json, application/x-ndjson, text/csv or, for an Excel workbook, ${XLSX}.`;

export function contentTypeOfFile(name: string): string | undefined {
  return TYPE_BY_EXTENSION.get(/\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '');
}

export function parameterOf(contentType: string, name: 'charset' | 'boundary'): string | undefined {
  return new RegExp(`;\\s*${name}\\s*=\\s*["']?([^"';\\s]+)`, 'i').exec(contentType)?.[1];
}

export function encodingOf(contentType: string): Encoding {
  const type = contentType.split(';')[0]!.trim().toLowerCase();
  if (type.endsWith('+json')) return 'json';
  const encoding = ENCODING_BY_TYPE.get(type);
  if (encoding) return encoding;
  const cause = type ? `An upload of type ${quote(type)} cannot be read.` : 'The upload does not say what type it is.';
  throw new Refusal(415, 'unsupported_type', `${cause} ${SET_CONTENT_TYPE}`);
}
