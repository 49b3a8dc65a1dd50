import type { Block, Format } from './blocks.ts';
import { writeMarkdown } from './markdown.ts';
import { writeText } from './text.ts';

export function write(format: Format, ...parts: Block[][]): string {
  return (format === 'markdown' ? writeMarkdown : writeText)(parts.flat());
}
