import type { Code } from '../catalogue/catalogue.ts';
import { putsHeadlineInDoubt } from '../engine/report/usable.ts';
import type { Message } from '../engine/schemas/figures.ts';
import type { RecordFilter } from '../engine/schemas/record.ts';
import { type Block, bullets, fold, long, notice, paragraph, section, terms, type Wording } from './document/blocks.ts';
import { link, message, type Text } from './document/inline.ts';

const MOST_MESSAGES = 25;

/** These messages name only the first few records, so each links to the list that has them all. */
const RECORDS_MEANT: Partial<Record<Code, RecordFilter>> = {
  failed_calls: { failed_call: 'true' },
  outage: { failed_call: 'true' },
  fail_on: { order: 'worst' },
};

type ListedMessage = Pick<Message, 'message'> & Partial<Message> & { id?: string | null };

/** When the run is known, a message's opening words link to the records that it is about. */
export function messageList(messages: readonly ListedMessage[], run?: string): Block[] {
  return long(messages, { most: MOST_MESSAGES }, (shown) => bullets(shown.map((said) => linked(said, run))));
}

/** Every document opens with these warnings, because its figures could mislead someone who had not read them. */
export function readThisFirstNotice(warnings: readonly Message[], run?: string): Block[] {
  return notice('warn', 'Read this first', messageList(warnings.filter(putsHeadlineInDoubt), run));
}

export function warningsNotice(warnings: readonly Message[], run?: string): Block[] {
  const others = warnings.filter((warning) => !putsHeadlineInDoubt(warning));
  return notice('warn', 'Warnings', messageList(others, run));
}

export function legendSection(wordings: readonly Wording[], caveats: readonly string[], ...more: Block[][]): Block[] {
  return section('How to read this', paragraph(...caveats), fold('What the words mean', terms(wordings)), ...more);
}

function linked({ code, id, message: text }: ListedMessage, run: string | undefined): Text {
  if (run !== undefined && id && text.startsWith(id)) return [link(id, { run, record: id }), text.slice(id.length)];
  const filter = code && RECORDS_MEANT[code];
  if (!filter || run === undefined) return message(text);
  const [opening] = text.split(/[:.] /);
  return [link(opening!, { run, filter }), message(text.slice(opening!.length))];
}
