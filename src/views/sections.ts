import type { Message } from '../engine/schemas/figures.ts';
import { type Block, firstOf, list, paragraph, section, terms } from './document/blocks.ts';
import type { Wording } from './words/figures.ts';

export const MOST_MESSAGES = 25;

export function messageList(messages: readonly Message[]): Block[] {
  return firstOf(messages, MOST_MESSAGES, (shown) => list(shown.map(({ message }) => message)));
}

export function warningsSection(warnings: readonly Message[]): Block[] {
  return section('Warnings', messageList(warnings));
}

/** The close of every document: what its words mean, and how far to trust it. */
export function legendSection(wordings: readonly Wording[], ...caveats: string[]): Block[] {
  return section(
    'How to read this',
    terms(wordings.map(({ label, meaning }) => [label, meaning])),
    paragraph(...caveats),
  );
}
