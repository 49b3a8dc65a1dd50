import { Unzip, UnzipInflate } from 'fflate';
import { describeBytes, LIMITS, TABLE_LIMITS } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';

/** Deflate grows at most about a thousandfold, so one step cannot overshoot the limit by much. */
const STEP = 4096;

/** The XML parts of a workbook. Bytes are counted as they come out, because a zip's stated sizes can lie. */
export function unzipParts(bytes: Uint8Array): Map<string, Blob> {
  const parts = new Map<string, Blob>();
  let size = 0;
  let count = 0;
  const zip = new Unzip((file) => {
    if (++count > TABLE_LIMITS.workbookParts) throw tooLarge(`has more than ${TABLE_LIMITS.workbookParts} parts`);
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, last) => {
      if (error) throw error;
      size += chunk.length;
      if (size > LIMITS.workbookBytes) throw tooLarge(`unzips to more than ${describeBytes(LIMITS.workbookBytes)}`);
      chunks.push(chunk);
      if (last) parts.set(file.name, new Blob(chunks.splice(0) as BlobPart[]));
    };
    file.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP) zip.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
  return parts;
}

export function tooLarge(cause: string): Refusal {
  return new Refusal(413, 'workbook_too_large', `The workbook ${cause}. Save the sheet of records as CSV UTF-8.`);
}
