import type { Findings, Judgment, Patterns } from '../../engine/schemas/report.ts';
import { listSome } from '../../engine/words.ts';
import { type Block, type Entry, entries, firstOf, paragraph, section, table } from '../document/blocks.ts';
import { TERMS } from '../words/figures.ts';
import { describeFaults, describeRouting } from '../words/records.ts';
import { describeConfidences, describeCounts } from '../words/report.ts';

const MOST_PATTERNS = 10;

export function findingsSection(heading: string, findings: Findings, most: number, entryOf: EntryOf): Block[] {
  if (findings.count === 0) return [];
  return section(
    `${heading} (${findings.count})`,
    paragraph(`Worst first: ${describeCounts(findings.by_severity)}.`, `By code: ${describeCounts(findings.by_type)}.`),
    firstOf(findings.records, most, (shown) => entries(shown.map(entryOf)), findings.count),
  );
}

export type EntryOf = (judgment: Judgment) => Entry;

export function errorEntry(judgment: Judgment): Entry {
  const { id, severity, types, traps, faults } = judgment;
  const trap = traps.length === 0 ? '' : ` (${traps.length === 1 ? 'trap' : 'traps'}: ${listSome(traps)})`;
  return {
    name: id,
    summary: describeRouting(judgment) + trap,
    details: [...describeFaults(faults), `${severity}: ${types.join(', ')}`],
  };
}

export function safeguardEntry({ id, route, safeguards }: Judgment): Entry {
  return { name: id, summary: `went to ${route}`, details: [safeguards.join(', ')] };
}

export function errorPatternsSection(patterns: Patterns['silent_errors']): Block[] {
  return section(
    'Why the silent errors happened',
    firstOf(patterns, MOST_PATTERNS, (shown) =>
      table(
        shown,
        ['Output', (pattern) => pattern.output],
        ['Value', (pattern) => pattern.value],
        ['Fault', (pattern) => pattern.kind],
        ['Records', (pattern) => pattern.records],
        [TERMS.set_aside.label, (pattern) => (pattern.kind === 'missing' ? pattern.set_aside : undefined)],
        ['Confidence', (pattern) => describeConfidences(pattern.confidence)],
      ),
    ),
  );
}

export function reviewPatternsSection({ from_rule, values }: Patterns['needless_reviews'], reviews: number): Block[] {
  if (values.length === 0) return [];
  return section(
    'What the needless reviews had applied',
    paragraph(Boolean(from_rule) && `${from_rule} of ${reviews} had a value from a rule, not from the model.`),
    firstOf(values, MOST_PATTERNS / 2, (shown) =>
      table(
        shown,
        ['Output', (pattern) => pattern.output],
        ['Value', (pattern) => pattern.value],
        ['Records', (pattern) => pattern.records],
      ),
    ),
  );
}
