import { Buffer } from 'node:buffer';
import { listSome, quote } from '../../engine/words.ts';
import { Refusal } from '../../refusal.ts';
import { isBlank } from '../fields.ts';
import { checkColumnCount } from './bounds.ts';
import { planColumns } from './columns.ts';
import { SET_CONTENT_TYPE } from './content-type.ts';
import { Names } from './names.ts';
import { RowBuilder } from './row-builder.ts';
import { decodeText, type Edit, occurrencesOf, withEdits } from './text.ts';
import type { Layout, Rows, Upload } from './upload.ts';

export type FormField = [name: string, value: string];

/** curl calls any file a form, and a URL inside one may well hold `&id=`. No form's first name has these marks. */
const STARTS_AS_A_FILE = /^[^=]*[\0\n{]/;
const ESCAPES = /%[\da-f]{2}|\+/gi;

/** `URLSearchParams` would turn bytes that are not UTF-8 into U+FFFD without a word. */
export function readUrlEncoded({ bytes, contentType }: Upload, layout: Layout): Rows {
  // In Latin-1, each character stands for one byte, whatever the form's own charset is.
  const raw = Buffer.from(bytes).toString('latin1');
  if (STARTS_AS_A_FILE.test(raw)) throw noId(layout, []);
  checkColumnCount(occurrencesOf('&', raw) + 1);
  const decode = (escaped: string): string =>
    decodeText({ bytes: Buffer.from(withEdits(escaped, escapesIn(escaped)), 'latin1'), contentType });
  const fields = raw.split('&').map((field): FormField => {
    const [name = ''] = field.split('=', 1);
    return [decode(name), decode(field.slice(name.length + 1))];
  });
  return readFields(fields, layout);
}

function* escapesIn(text: string): Generator<Edit> {
  for (const { 0: found, index } of text.matchAll(ESCAPES)) {
    const replacement = found === '+' ? ' ' : String.fromCharCode(Number.parseInt(found.slice(1), 16));
    yield { start: index, end: index + found.length, replacement };
  }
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

function noId({ idField }: Layout, found: readonly string[]): Refusal {
  const only = found.length > 0 ? `, only ${listSome(found.map(quote))}` : '';
  return new Refusal(
    422,
    'form_without_id',
    `The upload was sent as a form, but has no ${quote(idField)} field${only}. If it is one record, add its id. ` +
      `Is it JSON or a file? ${SET_CONTENT_TYPE}`,
  );
}
