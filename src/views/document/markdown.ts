import { cellAsText, type TableColumn, transpose } from './columns.ts';
import type { PlainBlock } from './flatten.ts';
import { escapeInline, escapeLine } from './markdown-escape.ts';

/** This writes GitHub's flavour of Markdown. It uses no HTML, which many readers strip. */
export function writeMarkdown(blocks: readonly PlainBlock[]): string {
  return `${blocks.map((block) => linesOf(block).join('\n')).join('\n\n')}\n`;
}

function linesOf(block: PlainBlock): string[] {
  switch (block.kind) {
    case 'title':
      return [`# ${escapeInline(block.text)}`];
    case 'heading':
      return [`## ${escapeInline(block.text)}`];
    case 'paragraph':
      return [escapeLine(block.text)];
    case 'list':
      return block.items.map((item) => `- ${escapeLine(item)}`);
    case 'entries':
      return block.entries.flatMap(({ name, summary, details }) => [
        `- **${escapeInline(name)}** ${escapeInline(summary)}`,
        ...details.map((detail) => `  - ${escapeLine(detail)}`),
      ]);
    case 'terms':
      return block.terms.map(([name, meaning]) => `- **${escapeInline(name)}**: ${escapeInline(meaning)}`);
    case 'table':
      return tableLines(block.columns);
  }
}

function tableLines(columns: readonly TableColumn[]): string[] {
  const texts = columns.map(({ title, align, cells }) => [
    escapeInline(title),
    align === 'right' ? '---:' : '---',
    ...cells.map((cell) => escapeInline(cellAsText(cell))),
  ]);
  return transpose(texts).map((cells) => `| ${cells.join(' | ')} |`);
}
