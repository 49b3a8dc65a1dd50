import { FINDINGS, type Outcome, type Severity } from '../engine/codes.ts';
import type { RecordFilter } from '../engine/schemas/record.ts';
import type { Judgment } from '../engine/schemas/report.ts';
import { capitalized } from '../engine/words.ts';
import type { ListEntry } from './document/blocks.ts';
import { badge, joined, link, type Text, type Tone } from './document/inline.ts';
import { describeFaults, describeRouting, OUTCOME_LABELS, shortened } from './words/records.ts';

export const MOST_IDS = 20;

const SEVERITY_TONES: Record<Severity, Tone> = { critical: 'bad', high: 'bad', medium: 'warn', low: 'plain' };
const OUTCOME_TONES: Record<Outcome, Tone> = {
  silent_error: 'bad',
  silent_omission: 'bad',
  needless_review: 'warn',
  clean_pass: 'good',
  needed_review: 'plain',
  left_out: 'plain',
};

/** A record's link keeps the list's filter, so that its page can step through that list. */
export function recordEntry(judgment: Judgment, run: string, filter: RecordFilter = {}): ListEntry {
  const { id, severity, types, safeguards, traps, faults, failed_call } = judgment;
  return {
    name: link(id, { run, filter, record: id }),
    summary: [capitalized(describeRouting(judgment)), trapLinks(traps, run)],
    details: [
      ...describeFaults(faults),
      ...(failed_call ? ['Its model call failed'] : []),
      ...safeguards.map((code) => capitalized(FINDINGS[code].meaning)),
    ],
    mark: severity ? severityBadge(severity) : undefined,
    codes: [...types, ...safeguards],
  };
}

export function severityBadge(severity: Severity): Text {
  return badge(severity, SEVERITY_TONES[severity]);
}

export function outcomeBadge(outcome: Outcome): Text {
  return badge(OUTCOME_LABELS[outcome], OUTCOME_TONES[outcome]);
}

export function recordLinks(ids: readonly string[], total: number, list: { run: string; filter?: RecordFilter }): Text {
  const links = ids.slice(0, MOST_IDS).map((id) => link(id, { ...list, record: id }));
  const more = `${total - links.length} more`;
  return [joined(links), total > links.length ? [' and ', list.filter ? link(more, list) : more] : ''];
}

/** A value that is too long for an address links to the records of its whole output instead. */
export function valueLink(value: string, run: string, filter: RecordFilter): Text {
  const text = shortened(value);
  return link(text, { run, filter: text === value ? { ...filter, value } : filter });
}

function trapLinks(traps: readonly string[], run: string): Text {
  if (traps.length === 0) return '';
  const links = traps.map((trap) => link(trap, { run, filter: { trap } }));
  return [traps.length === 1 ? ' (trap: ' : ' (traps: ', joined(links), ')'];
}
