import { printable } from '../printable.ts';
import { transpose } from './columns.ts';
import type { PlainBlock, PlainEntry } from './flatten.ts';
import { layOutTable } from './text-table.ts';
import { widest, wrap } from './wrap.ts';

const PAGE_WIDTH = 100;
const INDENT = '  ';

/** The layout uses only ASCII and no colour, so that it reads the same in any terminal, log or panel. */
export function writeText(blocks: readonly PlainBlock[]): string {
  const texts = blocks.map((block) => linesOf(block).map((line) => line.trimEnd()));
  return `${texts.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

function linesOf(block: PlainBlock): string[] {
  switch (block.kind) {
    case 'title':
      return [...flow(block.text, ''), '='.repeat(PAGE_WIDTH)];
    case 'heading': {
      const lines = flow(block.text, '');
      return ['', ...lines, '-'.repeat(widest(lines))];
    }
    case 'paragraph':
      return flow(block.text, INDENT);
    case 'list':
      return block.items.flatMap((item) => flow(item, `${INDENT}- `));
    case 'entries':
      return block.entries.flatMap(entryLines).slice(1);
    case 'terms':
      return linesOf({
        kind: 'table',
        columns: transpose(block.terms).map((cells) => ({ title: '', align: 'left', cells })),
      });
    case 'table':
      return layOutTable(block.columns, PAGE_WIDTH - INDENT.length).map((line) => INDENT + line);
  }
}

function entryLines({ name, summary, details }: PlainEntry): string[] {
  return ['', ...flow(`${name}  ${summary}`, INDENT), ...details.flatMap((detail) => flow(detail, `${INDENT}  - `))];
}

function flow(text: string, lead: string): string[] {
  const hang = ' '.repeat(lead.length);
  return wrap(printable(text), PAGE_WIDTH - lead.length).map((line, i) => (i === 0 ? lead : hang) + line);
}
