import { quote } from '../../engine/words.ts';
import { Refusal } from '../../refusal.ts';
import type { Notes } from '../notes.ts';
import { parameterOf } from './content-type.ts';
import type { Upload } from './upload.ts';

const SLICE = 64 * 1024;

export function decodeText({ bytes, contentType }: Upload, notes?: Notes): string {
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) notes?.add('byte_order_mark');
  const charset = parameterOf(contentType, 'charset') ?? 'UTF-8';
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
  return text.includes('\r')
    ? rewriteInSlices(text, /[^\n]|(?<=\n)\n/, (slice) => slice.split(/\r\n?/).join('\n'))
    : text;
}

/** One `replace` holds all its matches at once, and there may be millions. Each slice starts at a `boundary`. */
export function rewriteInSlices(text: string, boundary: RegExp, rewrite: (slice: string) => string): string {
  const slices: string[] = [];
  for (let start = 0; start < text.length; ) {
    const beyond = text.slice(start + SLICE).search(boundary);
    const end = beyond === -1 ? text.length : start + SLICE + beyond;
    slices.push(rewrite(text.slice(start, end)));
    start = end;
  }
  return slices.join('');
}

export function countOf(part: string, text: string): number {
  let count = 0;
  for (let at = text.indexOf(part); at !== -1; at = text.indexOf(part, at + part.length)) count++;
  return count;
}

export function lineAt(text: string, position: number): number {
  return countOf('\n', text.slice(0, position)) + 1;
}
