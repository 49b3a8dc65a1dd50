import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';

export const TYPES = {
  json: 'application/json',
  jsonLines: 'application/x-ndjson',
  csv: 'text/csv',
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  form: 'application/x-www-form-urlencoded',
};

/** How each sender spells the path to a nested value. */
export const SPELLINGS = {
  dots: (steps) => steps.join('.'),
  brackets: ([first, ...rest]) => first + rest.map((step) => `[${step}]`).join(''),
  underscores: (steps) => steps.join('__'),
};

export function upload(body, contentType) {
  return { bytes: typeof body === 'string' ? strToU8(body) : body, contentType };
}

export const toJson = (value) => upload(JSON.stringify(value), TYPES.json);

export const toJsonLines = (rows) => upload(rows.map((row) => `${JSON.stringify(row)}\n`).join(''), TYPES.jsonLines);

export const itemsOf = (rows) => rows.map((json, item) => ({ json, pairedItem: { item } }));

export const toN8nItems = (rows) => toJson(itemsOf(rows));

/** The rows come out of one node in two passes, the second time through its second output. */
export function toN8nExecution(rows, node = 'Result') {
  const items = itemsOf(rows);
  const runData = {
    Start: [{ data: { main: [itemsOf([{}])] } }],
    [node]: [{ data: { main: [items.slice(0, 1), null] } }, { data: { main: [[], items.slice(1)] } }],
  };
  return toJson({ id: '12', data: { resultData: { runData } } });
}

/** An empty list leaves no column, as in n8n's files. */
export function flatten(row, spell = SPELLINGS.dots) {
  const leaves = (value, steps) =>
    typeof value === 'object' && value !== null
      ? Object.entries(value).flatMap(([step, inner]) => leaves(inner, [...steps, step]))
      : [[spell(steps), value]];
  return Object.fromEntries(leaves(row, []));
}

/** A header and the rows' cells beneath it. */
export function gridOf(rows) {
  const header = [...new Set(rows.flatMap(Object.keys))];
  return [header, ...rows.map((row) => header.map((name) => row[name] ?? ''))];
}

export function toCsv(rows, { delimiter = ',', newline = '\n' } = {}) {
  return upload(Papa.unparse(gridOf(rows), { delimiter, newline }), TYPES.csv);
}

export function toFlattenedCsv(rows, spell = SPELLINGS.dots) {
  return toCsv(rows.map((row) => flatten(row, spell)));
}

export function toForm(row, spell = SPELLINGS.brackets) {
  const fields = Object.entries(flatten(row, spell)).map(([name, value]) => [name, String(value ?? '')]);
  return upload(new URLSearchParams(fields).toString(), TYPES.form);
}

/** Each part is a name, a text or a blob, and perhaps a file name. */
export async function toMultipart(...parts) {
  const form = new FormData();
  for (const part of parts) form.append(...part);
  const response = new Response(form);
  return upload(new Uint8Array(await response.arrayBuffer()), response.headers.get('content-type'));
}

export const toXlsx = (rows) => toWorkbook({ Sheet1: gridOf(rows.map((row) => flatten(row))) });

/** Each sheet is a grid, or its own XML. A cell is a value, or `{ attributes, xml }`; `s="1"` makes it a date. */
export function toWorkbook(sheets, { properties = '', ...own } = {}) {
  const shared = {
    styles: '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    ...own,
  };
  const each = (write) =>
    Object.keys(sheets)
      .map((name, index) => write(index + 1, escapeXml(name)))
      .join('');
  const link = (id, type, target) => `<Relationship Id="${id}" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`;
  const sheetLinks = each((n) => link(`rId${n}`, 'worksheet', `worksheets/sheet${n}.xml`));
  const sharedLinks = Object.keys(shared).map((name) => link(name, name, `/xl/${name}.xml`));
  const sheetList = each((n, name) => `<sheet name="${name}" sheetId="${n}" r:id="rId${n}"/>`);
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATIONSHIPS}">${properties}<sheets>${sheetList}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${sheetLinks}${sharedLinks.join('')}</Relationships>`,
    ...Object.fromEntries(Object.entries(shared).map(([name, xml]) => [`xl/${name}.xml`, xml])),
  };
  for (const [index, sheet] of Object.values(sheets).entries())
    parts[`xl/worksheets/sheet${index + 1}.xml`] = typeof sheet === 'string' ? sheet : sheetXml(sheet);
  const files = Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]);
  return upload(zipSync(Object.fromEntries(files), { level: 1 }), TYPES.xlsx);
}

export function sheetXml(grid, { moreRows = '', after = '' } = {}) {
  const rows = grid.map((cells, index) => {
    const xml = cells.map((cell, column) => cellXml(cell, `${columnLetters(column)}${index + 1}`));
    return `<row r="${index + 1}">${xml.join('')}</row>`;
  });
  return `<worksheet><sheetData>${rows.join('')}${moreRows}</sheetData>${after}</worksheet>`;
}

const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

function cellXml(cell, place) {
  if (cell === '') return `<c r="${place}"/>`;
  if (typeof cell === 'object') return `<c r="${place}" ${cell.attributes ?? ''}>${cell.xml}</c>`;
  if (typeof cell === 'number') return `<c r="${place}"><v>${cell}</v></c>`;
  if (typeof cell === 'boolean') return `<c r="${place}" t="b"><v>${Number(cell)}</v></c>`;
  return `<c r="${place}" t="inlineStr"><is><t xml:space="preserve">${escapeXml(cell)}</t></is></c>`;
}

function columnLetters(column) {
  return (column < 26 ? '' : columnLetters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));
}

function escapeXml(text) {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
