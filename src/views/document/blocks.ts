import type { Rate } from '../../engine/schemas/figures.ts';
import { type ColumnOf, fillColumns, type TableCell, type TableColumn } from './columns.ts';
import { joined, type LinkTarget, type Text, type Tone } from './inline.ts';

/**
 * Each result is put into words once, as a document. `write.ts` makes text or Markdown of it, and
 * `pages/common/parts/blocks.tsx` makes HTML.
 */
export interface Document {
  title: string;
  blocks: Block[];
}

export type Block =
  | { kind: 'section'; heading: Text; lead?: string; blocks: Block[] }
  | { kind: 'notice'; heading: string; tone: Tone; blocks: Block[] }
  | { kind: 'fold'; heading: string; blocks: Block[] }
  | { kind: 'paragraph'; text: Text }
  | { kind: 'list'; items: readonly Text[] }
  | { kind: 'terms'; terms: readonly Wording[] }
  | { kind: 'entries'; entries: readonly ListEntry[] }
  | { kind: 'table'; columns: TableColumn[] }
  | { kind: 'chart'; name: string }
  | ({ kind: 'headline' } & HeadlineBlock)
  | ({ kind: 'long'; rows: number; slice: (from: number, to: number) => Block[] } & Required<Omit<Cut, 'all'>> & Cut);

export interface Wording {
  label: string;
  meaning: string;
}

export interface ListEntry {
  name: Text;
  summary: Text;
  details: readonly Text[];
  /** A page shows the mark beside the entry. Text and Markdown make it the last line. */
  mark?: Text;
  /** Codes are for programs and searches. A page says the same in words, and leaves them out. */
  codes?: readonly string[];
}

export interface HeadlineBlock {
  summary: string;
  /** A page draws the first of the figures large, from this estimate, and the others as tiles. */
  estimate: Pick<Rate, 'rate' | 'low' | 'high'>;
  figures: readonly (Wording & { value: TableCell; records?: LinkTarget })[];
  remark?: string;
}

interface Cut {
  /** Text and Markdown show this many rows, since they cannot fold the rest away. */
  most: number;
  /** A result may hold only the first of its rows, and then says here how many there are. */
  total?: number;
  /** A page links to this list for the rows that the result leaves out. */
  all?: LinkTarget;
}

type Optional = Text | false | null | undefined;

// Each builder gives a list of blocks, which is empty when there is nothing to show.

export function document(title: string, ...parts: Block[][]): Document {
  return { title, blocks: parts.flat() };
}

/** A section with nothing under its heading and lead is left out. */
export function section(head: string | { heading: Text; lead?: string }, ...parts: Block[][]): Block[] {
  const blocks = parts.flat();
  return unlessEmpty(blocks, { kind: 'section', ...(typeof head === 'string' ? { heading: head } : head), blocks });
}

export function notice(tone: Tone, heading: string, ...parts: Block[][]): Block[] {
  const blocks = parts.flat();
  return unlessEmpty(blocks, { kind: 'notice', tone, heading, blocks });
}

/** A page keeps a fold shut until it is asked for. Text and Markdown always show it. */
export function fold(heading: string, ...parts: Block[][]): Block[] {
  const blocks = parts.flat();
  return unlessEmpty(blocks, { kind: 'fold', heading, blocks });
}

export function paragraph(...sentences: Optional[]): Block[] {
  const said = sentences.filter((one): one is Text => Boolean(one));
  return unlessEmpty(said, { kind: 'paragraph', text: joined(said, ' ') });
}

export function bullets(items: readonly Text[]): Block[] {
  return unlessEmpty(items, { kind: 'list', items });
}

export function terms(terms: readonly Wording[]): Block[] {
  return unlessEmpty(terms, { kind: 'terms', terms });
}

export function entries(entries: readonly ListEntry[]): Block[] {
  return unlessEmpty(entries, { kind: 'entries', entries });
}

export function table<Row>(rows: readonly Row[], ...wanted: ColumnOf<Row>[]): Block[] {
  const columns = fillColumns(rows, wanted).map((column) => ({
    ...column,
    cells: column.cells.map((cell) => cell ?? ''),
  }));
  return unlessEmpty(columns, { kind: 'table', columns });
}

export function headline(headline: HeadlineBlock): Block[] {
  return [{ kind: 'headline', ...headline }];
}

/** The page supplies the chart under this name. Text and Markdown leave it out. */
export function chart(name: string): Block[] {
  return [{ kind: 'chart', name }];
}

/** When rows may be many, text and Markdown show the first and say so, and a page folds the others away. */
export function long<Row>(rows: readonly Row[], cut: Cut, show: (rows: readonly Row[]) => Block[]): Block[] {
  const slice = (from: number, to: number): Block[] => show(rows.slice(from, to));
  return unlessEmpty(rows, { kind: 'long', ...cut, total: cut.total ?? rows.length, rows: rows.length, slice });
}

function unlessEmpty(content: readonly unknown[], block: Block): Block[] {
  return content.length === 0 ? [] : [block];
}
