import { FINDINGS, type Outcome } from '../engine/codes.ts';
import type { ListedRecord } from '../engine/schemas/record.ts';
import { type Block, bullets, paragraph, section, table } from './document/blocks.ts';
import { aside, joined, link, sentence, type Text } from './document/inline.ts';
import { outcomeBadge, severityBadge } from './record-entry.ts';
import { OUTCOME_MEANINGS } from './words/records.ts';

export function verdictSection(run: string, record: ListedRecord, duplicateOf: string | null): Block[] {
  const { id, outcome, severity, types, safeguards, failed_call } = record;
  const labels = labelsOf(run, record);
  return section(
    `Record ${id}`,
    paragraph(outcomeBadge(outcome), severity && severityBadge(severity), sentence(OUTCOME_MEANINGS[outcome])),
    bullets([
      ...[...types, ...safeguards].map((type) => [
        `${sentence(FINDINGS[type].meaning)} `,
        link(type, { run, filter: { type } }),
      ]),
      ...(failed_call ? ['Its model call failed.'] : []),
      ...(duplicateOf === null
        ? []
        : [['The key says that it repeats ', link(duplicateOf, { run, record: duplicateOf }), '.']]),
    ]),
    paragraph(labels.length > 0 && joined(labels, ' · ')),
  );
}

export function otherRunsSection(
  id: string,
  others: readonly { run: string; version: string | null; route: string; outcome: Outcome }[],
): Block[] {
  return section(
    { heading: 'In other runs', lead: 'The latest runs that had this record, graded on the same key and settings.' },
    table(
      others,
      [
        'Run',
        ({ run, version }) => [link(run, { run, record: id }), version === null ? '' : aside(`version ${version}`)],
      ],
      ['Went to', ({ route }) => route],
      ['Outcome', ({ outcome }) => outcomeBadge(outcome)],
    ),
  );
}

function labelsOf(run: string, { traps, groups }: ListedRecord): Text[] {
  const lines: [string, Text[]][] = [
    ['Trap', traps.map((trap) => link(trap, { run, filter: { trap } }))],
    ...Object.entries(groups).map(([name, labels]): [string, Text[]] => [
      name,
      labels.map((label) => link(label, { run, filter: { group: `${name}:${label}` } })),
    ]),
  ];
  return lines.filter(([, links]) => links.length > 0).map(([name, links]) => [`${name}: `, joined(links)]);
}
