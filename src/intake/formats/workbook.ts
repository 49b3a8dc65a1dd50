import { strToU8, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { LIMITS } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';
import { checkTableSize } from './bounds.ts';
import { extentOf, MERGED, type Merge, markSheet, mergesOf, withLastRow } from './sheet-xml.ts';
import { countOf } from './text.ts';
import { tooLarge, unzipParts } from './workbook-zip.ts';

export type SheetCell = string | boolean | Date | null;

export interface Sheet {
  sheet: string;
  data: SheetCell[][];
}

/** Excel keeps this many digits of a number. The rest are noise, or zeros where digits were lost. */
const DIGITS = 15;
/** Far longer than any real cell. The library parses an unfinished tag again for every chunk that it spans. */
const ENDLESS_TAG = /<[^<]{500000}/;

export async function openWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  try {
    const { zip, merges } = await repack(bytes);
    const sheets = (await readXlsxFile(zip, { trim: false, parseNumber: numberText })) as Sheet[];
    for (const { data } of sheets) markMerges(data, merges);
    return sheets;
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      400,
      'invalid_workbook',
      'The file cannot be opened as an .xlsx workbook: it is damaged, has a password, or is of another kind, such ' +
        'as .xls or .ods. Save it again as .xlsx or as CSV UTF-8. With curl, send it with --data-binary.',
    );
  }
}

/** Stored without compression, because the library unzips large parts in a Worker thread, which workerd lacks. */
async function repack(bytes: Uint8Array): Promise<{ zip: ArrayBuffer; merges: Map<unknown, Merge[]> }> {
  const merges = new Map<unknown, Merge[]>();
  const files: Record<string, Uint8Array> = {};
  let [rows, cells] = [0, 0];
  for (const [name, part] of unzipParts(bytes)) {
    let xml = await part.text();
    if (ENDLESS_TAG.test(xml)) throw new Error('A tag never ends.');
    if (/workbook\.xml/.test(name)) checkSheetsAreDistinct(xml);
    if (xml.includes('sheetData')) {
      xml = markSheet(xml);
      const extent = extentOf(xml);
      rows += extent.rows;
      cells += extent.rows * extent.columns;
      checkTableSize(rows, 'rows');
      checkTableSize(cells, 'cells');
      const merged = extent.columns > 0 ? mergesOf(xml) : [];
      if (merged.length > 0) {
        // The library does not say which part a sheet came from, so the sheet carries a tag through it.
        const tag = MERGED + merges.size;
        merges.set(tag, merged);
        xml = withLastRow(xml, extent.rows + 1, tag);
      }
    } else if (countOf('<', xml) - countOf('</', xml) > LIMITS.containers)
      throw tooLarge('has too many texts or styles');
    files[name] = strToU8(xml);
  }
  return { zip: zipSync(files, { level: 0 }).buffer as ArrayBuffer, merges };
}

/** Some writers, such as openpyxl, leave the covered cells out of the sheet, so they are marked once it is read. */
function markMerges(data: SheetCell[][], merges: Map<unknown, Merge[]>): void {
  const merged = merges.get(data.at(-1)?.[0]);
  if (!merged) return;
  data.pop();
  for (const [row, left, right] of merged)
    for (let column = left; column <= right && data[row]?.[column] === null; column++) data[row]![column] = MERGED;
}

/** One part listed as many sheets would be read many times over, past every limit. */
function checkSheetsAreDistinct(xml: string): void {
  const links = xml.match(/(?<=\s)r:id="[^"]*"|(?<=[/"])sheet[^"/]*\.xml"/g) ?? [];
  if (new Set(links).size < links.length) throw new Error('A sheet is listed twice.');
}

/** A whole number that may have lost digits is written as Excel shows it, `1.23457E+18`, which no id may be. */
function numberText(stored: string): string {
  const number = Number(stored);
  if (!Number.isFinite(number)) throw new Error('A number cell holds no number.');
  if (Math.abs(number) < 10 ** DIGITS) return String(Number(number.toPrecision(DIGITS)));
  return Number.isSafeInteger(number) && number % 10 !== 0 ? String(number) : number.toExponential().toUpperCase();
}
