import { FINDINGS, type FindingCode } from '../../engine/codes.ts';
import type { RecordFilter } from '../../engine/schemas/record.ts';
import type { Report } from '../../engine/schemas/report.ts';
import { type Block, entries, fold, long, section, table } from '../document/blocks.ts';
import { link, sentence } from '../document/inline.ts';
import { recordEntry } from '../record-entry.ts';
import { MISTAKE_WORDS, RECORDS_WITH } from '../words/figures.ts';

/** Text and Markdown list this many of each kind. */
const MOST = { silent_errors: 50, silent_omissions: 10, safeguard_failures: 10 };

export type FindingKind = keyof typeof MOST;
export const FINDING_KINDS = Object.keys(MOST) as FindingKind[];

/** The filter gives a section's records in the section's own order, so that a reader can go on where it stops. */
export function worstFirst(kind: FindingKind): RecordFilter {
  return { ...RECORDS_WITH[kind], order: 'worst' };
}

export function findingsSection(report: Report, kind: FindingKind): Block[] {
  const { count, records, by_severity, by_type } = report[kind];
  const { label, meaning } = MISTAKE_WORDS[kind];
  const { run } = report;
  const filter = worstFirst(kind);
  const severities = Object.entries(by_severity).map(([severity, records]) => `${records} ${severity}`);
  return section(
    { heading: `${label} (${count})`, lead: `${sentence(meaning)} Worst first: ${severities.join(', ')}.` },
    long(records, { most: MOST[kind], total: count, all: { run, filter } }, (shown) =>
      entries(shown.map((judgment) => recordEntry(judgment, run, filter))),
    ),
    fold(
      'Counted by kind',
      table(
        Object.entries(by_type) as [FindingCode, number][],
        ['Code', ([type]) => link(type, { run, filter: { ...filter, type } })],
        ['Meaning', ([type]) => FINDINGS[type].meaning],
        ['Records', ([, records]) => records],
      ),
    ),
  );
}
