import { listSome, quote } from '../../engine/words.ts';
import { Refusal } from '../../refusal.ts';
import { isBlank } from '../fields.ts';
import { checkColumnCount } from './bounds.ts';
import { planColumns } from './columns.ts';
import { SET_CONTENT_TYPE } from './content-type.ts';
import { Names } from './names.ts';
import { RowBuilder } from './row-builder.ts';
import { decodeText } from './text.ts';
import type { Layout, Rows, Upload } from './upload.ts';

export type FormField = [name: string, value: string];

const [AMPERSAND, EQUALS, PERCENT, PLUS, SPACE] = [0x26, 0x3d, 0x25, 0x2b, 0x20];
/** A NUL, a line end or a brace. curl calls any file a form, and a URL inside one may well hold `&id=`. */
const NEVER_IN_A_NAME = [0x00, 0x0a, 0x7b];

/** `URLSearchParams` would turn bytes that are not UTF-8 into U+FFFD without a word. */
export function readUrlEncoded(upload: Upload, layout: Layout): Rows {
  const { bytes, contentType } = upload;
  const firstName = bytes.subarray(0, endOf(bytes, EQUALS, 0));
  if (NEVER_IN_A_NAME.some((byte) => firstName.includes(byte))) throw noId(layout, []);
  const decode = (part: Uint8Array) => decodeText({ bytes: unescapeBytes(part), contentType });
  const fields: FormField[] = [];
  for (let start = 0; start < bytes.length; ) {
    const field = bytes.subarray(start, endOf(bytes, AMPERSAND, start));
    const equals = endOf(field, EQUALS, 0);
    checkColumnCount(fields.push([decode(field.subarray(0, equals)), decode(field.subarray(equals + 1))]));
    start += field.length + 1;
  }
  return readFields(fields, layout);
}

/** A form is one record. A name that comes more than once, or ends in `[]`, makes a list. */
export function readFields(fields: readonly FormField[], layout: Layout): Rows {
  const cells = new Map<string, string | string[]>();
  for (const [text, value] of fields) {
    const name = text.replace(/\[\]$/, '');
    const earlier = cells.get(name);
    if (Array.isArray(earlier)) earlier.push(value);
    else if (earlier !== undefined) cells.set(name, [earlier, value]);
    else cells.set(name, name === text ? value : [value]);
  }
  const header = [...cells.keys()];
  const names = new Names(layout);
  if (!header.some((name) => names.isId(name))) throw noId(layout, header);
  const values = [...cells.values()].map((cell) => (Array.isArray(cell) ? cell.filter((one) => !isBlank(one)) : cell));
  const builder = new RowBuilder();
  const row = builder.build(planColumns(header, names), values, 1);
  builder.refuseIfAny();
  const flattened = new Set(Object.keys(row).filter((name) => typeof row[name] === 'object'));
  return { format: 'form', rows: [row], tabular: true, lone: true, flattened };
}

function endOf(bytes: Uint8Array, stop: number, start: number): number {
  const end = bytes.indexOf(stop, start);
  return end === -1 ? bytes.length : end;
}

function unescapeBytes(escaped: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(escaped.length);
  let length = 0;
  for (let at = 0; at < escaped.length; at++) {
    const byte = escaped[at]!;
    const coded = byte === PERCENT ? hexDigit(escaped[at + 1]) * 16 + hexDigit(escaped[at + 2]) : Number.NaN;
    if (Number.isNaN(coded)) bytes[length++] = byte === PLUS ? SPACE : byte;
    else [bytes[length++], at] = [coded, at + 2];
  }
  return bytes.subarray(0, length);
}

function hexDigit(byte = 0): number {
  return Number.parseInt(String.fromCharCode(byte), 16);
}

function noId({ idField }: Layout, found: readonly string[]): Refusal {
  const only = found.length > 0 ? `, only ${listSome(found.map(quote))}` : '';
  return new Refusal(
    422,
    'form_without_id',
    `The upload was sent as a form, but has no ${quote(idField)} field${only}. If it is one record, add its id. ` +
      `Is it JSON or a file? ${SET_CONTENT_TYPE}`,
  );
}
