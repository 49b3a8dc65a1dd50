import type { Document } from './blocks.ts';
import { flatten } from './flatten.ts';
import { writeMarkdown } from './markdown.ts';
import { writeText } from './text.ts';

export type DocumentFormat = 'text' | 'markdown';

const WRITERS = { text: writeText, markdown: writeMarkdown };

export function write(format: DocumentFormat, { title, blocks }: Document): string {
  return WRITERS[format]([{ kind: 'title', text: title }, ...flatten(blocks)]);
}
