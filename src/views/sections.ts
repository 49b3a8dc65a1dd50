import { doubtsHeadline } from '../engine/report/usable.ts';
import type { Message } from '../engine/schemas/figures.ts';
import { type Block, fold, list, long, notice, paragraph, section, terms, type Wording } from './document/blocks.ts';

const MOST_MESSAGES = 25;

export function messageList(messages: readonly Pick<Message, 'message'>[]): Block[] {
  return long(messages, { most: MOST_MESSAGES }, (shown) => list(shown.map(({ message }) => message)));
}

/** The warnings that could make the figures mislead. Every document opens with them. */
export function doubtsNotice(warnings: readonly Message[]): Block[] {
  return notice('warn', 'Read this first', messageList(warnings.filter(doubtsHeadline)));
}

/** The other warnings, which follow the figures. */
export function warningsNotice(warnings: readonly Message[]): Block[] {
  return notice('warn', 'Warnings', messageList(warnings.filter((warning) => !doubtsHeadline(warning))));
}

/** The close of every document: how far to trust it, and what its words mean. */
export function legendSection(wordings: readonly Wording[], caveats: readonly string[], ...more: Block[][]): Block[] {
  return section('How to read this', paragraph(...caveats), fold('What the words mean', terms(wordings)), ...more);
}
