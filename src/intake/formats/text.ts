import { quote } from '../../engine/words.ts';
import { Refusal } from '../../refusal.ts';
import type { Notes } from '../notes.ts';
import { parameterOf } from './content-type.ts';
import type { Upload } from './upload.ts';

export interface Edit {
  start: number;
  end: number;
  replacement: string;
}

const PIECES_HELD = 4096;
/** Excel's "Unicode Text" and Windows PowerShell save UTF-16, whose first two bytes say so. */
const MARKED_CHARSETS: Record<string, string> = { '255,254': 'UTF-16LE', '254,255': 'UTF-16BE' };

export function decodeText({ bytes, contentType }: Upload, notes?: Notes): string {
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) notes?.add('byte_order_mark');
  const charset = MARKED_CHARSETS[bytes.subarray(0, 2).join()] ?? parameterOf(contentType, 'charset') ?? 'UTF-8';
  try {
    return new TextDecoder(charset, { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal(
      400,
      'bad_encoding',
      `The upload cannot be read as ${quote(charset)} text. Save it as UTF-8 (in Excel, "CSV UTF-8"), or as an ` +
        '.xlsx workbook. If you write the HTTP request yourself, its Content-Type can name another charset, as in ' +
        '"text/csv; charset=windows-1252".',
    );
  }
}

export function withPlainLineEnds(text: string): string {
  return text.includes('\r') ? withEdits(text, lineEndsIn(text)) : text;
}

function* lineEndsIn(text: string): Generator<Edit> {
  for (const { 0: found, index } of text.matchAll(/\r\n?/g))
    yield { start: index, end: index + found.length, replacement: '\n' };
}

/** Applies edits that come in order. `replace` holds all its matches at once, and millions would take the memory. */
export function withEdits(text: string, edits: Iterable<Edit>): string {
  const pieces: string[] = [];
  let edited = '';
  let doneUpTo = 0;
  for (const { start, end, replacement } of edits) {
    pieces.push(text.slice(doneUpTo, start), replacement);
    doneUpTo = end;
    if (pieces.length > PIECES_HELD) edited += pieces.splice(0).join('');
  }
  return edited + pieces.join('') + text.slice(doneUpTo);
}

export function occurrencesOf(part: string, text: string): number {
  let count = 0;
  for (let at = text.indexOf(part); at !== -1; at = text.indexOf(part, at + part.length)) count++;
  return count;
}

export function lineAt(text: string, position: number): number {
  return occurrencesOf('\n', text.slice(0, position)) + 1;
}
