import { type Block, type HeadlineBlock, type ListEntry, paragraph, table } from './blocks.ts';
import type { TableColumn } from './columns.ts';
import { plainText } from './inline.ts';

export interface PlainEntry {
  name: string;
  summary: string;
  details: string[];
}

/** Text and Markdown cannot link, draw or fold, so their writers take these simpler blocks. */
export type PlainBlock =
  | { kind: 'title' | 'heading' | 'paragraph'; text: string }
  | { kind: 'list'; items: string[] }
  | { kind: 'terms'; terms: [label: string, meaning: string][] }
  | { kind: 'entries'; entries: PlainEntry[] }
  | { kind: 'table'; columns: TableColumn[] };

export function flatten(blocks: readonly Block[]): PlainBlock[] {
  return blocks.flatMap(flattenOne);
}

export function plainEntry({ name, summary, details, mark, codes = [] }: ListEntry): PlainEntry {
  const last = [mark && plainText(mark), codes.join(', ')].filter(Boolean).join(': ');
  const lines = last ? [...details, last] : details;
  return { name: plainText(name), summary: plainText(summary), details: lines.map(plainText) };
}

function flattenOne(block: Block): PlainBlock[] {
  switch (block.kind) {
    case 'section':
      return headed(plainText(block.heading), [...paragraph(block.lead), ...block.blocks]);
    case 'notice':
      return headed(block.heading, block.blocks);
    case 'fold':
      return flatten([...paragraph(`${block.heading}:`), ...block.blocks]);
    case 'paragraph':
      return [{ kind: 'paragraph', text: plainText(block.text) }];
    case 'list':
      return [{ kind: 'list', items: block.items.map(plainText) }];
    case 'terms':
      return [{ kind: 'terms', terms: block.terms.map(({ label, meaning }) => [label, meaning]) }];
    case 'entries':
      return [{ kind: 'entries', entries: block.entries.map(plainEntry) }];
    case 'table':
      return [block];
    case 'chart':
      return [];
    case 'headline':
      return headlineOf(block);
    case 'long': {
      const shown = Math.min(block.most, block.rows);
      const cut = `Showing the first ${shown} of ${block.total}. ${block.all ? 'The list of records has them all' : 'The JSON has more'}.`;
      return flatten([...block.slice(0, shown), ...paragraph(shown < block.total && cut)]);
    }
  }
}

function headed(heading: string, blocks: Block[]): PlainBlock[] {
  return [{ kind: 'heading', text: heading }, ...flatten(blocks)];
}

function headlineOf({ summary, figures, remark }: HeadlineBlock): PlainBlock[] {
  return headed('Result', [
    ...paragraph(summary),
    ...table(figures, ['Figure', ({ label }) => label], ['Result (95% range)', ({ value }) => value]),
    ...paragraph(remark),
  ]);
}
