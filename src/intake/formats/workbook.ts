import { LIMITS, TABLE_LIMITS } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';
import { type CellContext, isDateFormat, isRunOfText, type SheetCell, unescapeText } from './sheet-cells.ts';
import { readSheet } from './sheet-rows.ts';
import { type Element, eachElement, type Part, tooLarge, unzipParts } from './workbook-parts.ts';

// Workbook libraries read an error, a formula with no result and the lower part of a merged cell as blank, which in a
// set means "no values". So the workbook is read here, with an XML parser.

export interface Worksheet {
  name: string;
  /** Rows and cells that hold nothing are gaps in these lists. */
  rows: (SheetCell | undefined)[][];
}

type Attributes = Element['attributes'];

const FOLDER = 'file:///xl/';

export function openWorkbook(bytes: Uint8Array): Worksheet[] {
  try {
    return readSheets(unzipParts(bytes));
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

function readSheets(parts: Map<string, Part>): Worksheet[] {
  // A part is given out only once, or one that is listed as many sheets would be read many times, past every limit.
  const take = (target = ''): Part => {
    const path = decodeURIComponent(new URL(target, FOLDER).pathname);
    const part = parts.get(path);
    if (!part) throw new Error('A part is missing, or is listed twice.');
    parts.delete(path);
    return part;
  };
  const links = attributesOf(take('_rels/workbook.xml.rels'), 'Relationships', 'Relationship');
  const linked = (type: string): Part | undefined => {
    const link = links.find(({ Type }) => Type?.endsWith(`/${type}`));
    return link && take(link.Target);
  };
  const workbook = take('workbook.xml');
  const [properties] = attributesOf(workbook, 'workbook', 'workbookPr');
  const context: CellContext = {
    sharedTexts: readSharedTexts(linked('sharedStrings')),
    dateStyles: readDateStyles(linked('styles')),
    startsIn1904: properties?.date1904 === '1' || properties?.date1904 === 'true',
  };

  const targets = new Map(links.map(({ Id, Target }) => [Id, Target]));
  const spanned = { rows: 0, cells: 0 };
  return attributesOf(workbook, 'sheets', 'sheet').map((sheet) => {
    const [, link] = Object.entries(sheet).find(([name]) => name.endsWith(':id')) ?? [];
    return { name: sheet.name ?? '', rows: readSheet(take(targets.get(link)), context, spanned) };
  });
}

function readSharedTexts(part: Part | undefined): string[] {
  if (!part) return [];
  const texts: string[] = [];
  let text = '';
  eachElement(part, (element) => {
    if (isRunOfText(element)) text += element.text;
    if (element.name !== 'si') return;
    if (texts.push(unescapeText(text)) > LIMITS.containers) throw tooLarge('has too many texts');
    text = '';
  });
  return texts;
}

/** A date is stored as a number, and only the style of its cell says that it is one. */
function readDateStyles(part: Part | undefined): boolean[] {
  if (!part) return [];
  const patterns = new Map(attributesOf(part, 'numFmts', 'numFmt').map((own) => [own.numFmtId, own.formatCode]));
  return attributesOf(part, 'cellXfs', 'xf').map(({ numFmtId }) => isDateFormat(numFmtId, patterns.get(numFmtId)));
}

function attributesOf(part: Part, parent: string, name: string): Attributes[] {
  const found: Attributes[] = [];
  eachElement(part, (element) => {
    if (element.name !== name || element.parent?.name !== parent) return;
    if (found.push(element.attributes) > TABLE_LIMITS.workbookStyles) throw tooLarge('has too many styles or sheets');
  });
  return found;
}
