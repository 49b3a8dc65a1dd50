import { Unzip, UnzipInflate } from 'fflate';
import { SaxesParser } from 'saxes';
import { describeBytes, LIMITS, TABLE_LIMITS } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';

/** A part is one of the XML files inside a workbook, in the chunks in which it was unzipped. */
export type Part = Uint8Array[];

export interface Element {
  /** The namespace prefix is left off, as it differs from one program to another. */
  name: string;
  attributes: Record<string, string | undefined>;
  text: string;
  parent: Element | undefined;
  depth: number;
}

/** Deflate grows at most about a thousandfold, so one step cannot overshoot a limit by much. */
const STEP = 1024;
/** Excel allows 32,767 characters in a cell, so no real element comes near this. */
const LONGEST_ELEMENT = 2_000_000;

/** Bytes are counted as they come out, because a zip's stated sizes can lie. */
export function unzipParts(bytes: Uint8Array): Map<string, Part> {
  const parts = new Map<string, Part>();
  let size = 0;
  let count = 0;
  const zip = new Unzip((file) => {
    if (++count > TABLE_LIMITS.workbookParts) throw tooLarge(`has more than ${TABLE_LIMITS.workbookParts} parts`);
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const chunks: Part = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      size += chunk.length;
      if (size > LIMITS.workbookBytes) throw tooLarge(`unzips to more than ${describeBytes(LIMITS.workbookBytes)}`);
      chunks.push(chunk);
      if (isLast) parts.set(`/${file.name}`, chunks);
    };
    file.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP) zip.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  return parts;
}

/** Visits each element as it closes, so children come before their parent. A whole tree would not fit in memory. */
export function eachElement(part: Part, visit: (element: Element) => void): void {
  const parser = new SaxesParser();
  let open: Element | undefined;
  let lastTagAt = 0;
  const addText = (text: string): void => {
    if (open) open.text += text;
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('opentag', ({ name, attributes }) => {
    const depth = (open?.depth ?? 0) + 1;
    if (depth > LIMITS.nesting) throw new Error('The XML is nested too deep.');
    open = { name: name.slice(name.indexOf(':') + 1), attributes, text: '', parent: open, depth };
    lastTagAt = parser.position;
  });
  parser.on('closetag', () => {
    visit(open!);
    open = open!.parent;
  });

  const decoder = new TextDecoder('utf-8', { fatal: true });
  let fed = 0;
  for (const chunk of part) {
    const text = decoder.decode(chunk, { stream: true });
    parser.write(text);
    fed += text.length;
    // The parser holds all the attributes of a tag until the tag ends.
    if (fed - lastTagAt > LONGEST_ELEMENT) throw new Error('A tag never ends.');
  }
  parser.close();
}

export function tooLarge(cause: string): Refusal {
  return new Refusal(413, 'workbook_too_large', `The workbook ${cause}. Save the sheet of records as CSV UTF-8.`);
}
