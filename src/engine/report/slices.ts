import { LIMITS } from '../../limits.ts';
import type { Evidence } from '../evidence.ts';
import type { Judged } from '../judgment.ts';
import { getOrAdd } from '../maps.ts';
import { compareText, distinct } from '../records.ts';
import { firstName, type Rules } from '../rules.ts';
import type { Slice } from '../schemas/report.ts';
import { headlineOf } from '../tally.ts';
import { labelsReader } from '../what-if/field-texts.ts';

type Labeller = (evidence: Evidence) => readonly string[];

export const UNLABELLED = '(none)';

export function trapSlices(rules: Rules, judgments: readonly Judged[]): Slice[] {
  return rules.config.trap_field ? slice(rules, judgments, ({ answer }) => answer.traps) : [];
}

export function groupSlices(rules: Rules, judgments: readonly Judged[]): Record<string, Slice[]> {
  return Object.fromEntries([
    ...rules.keyGroups.map(({ name, field }, i) => [name, slice(rules, judgments, keyLabels(rules, field, i))]),
    ...rules.runGroups.map(({ name, field }) => [name, slice(rules, judgments, labelsReader(rules, field))]),
  ]);
}

/** A group may be the answers to an output, whose equivalents are then one label. */
function keyLabels(rules: Rules, field: string, group: number): Labeller {
  const output = rules.outputs.find(({ keyField }) => keyField === field);
  if (!output) return ({ answer }) => answer.groups[group]!;
  return ({ answer }) => distinct(answer.groups[group]!.map((label) => firstName(output, label)));
}

/** The headline again for each label, most silent errors first. A record with several labels counts in each. */
function slice(rules: Rules, judgments: readonly Judged[], labeller: Labeller): Slice[] {
  const byLabel = new Map<string, { name: string; members: Judged[]; errors: number }>();
  for (const judged of judgments) {
    const labels = labeller(judged.evidence);
    for (const name of labels.length > 0 ? labels : [UNLABELLED]) {
      const part = getOrAdd(byLabel, name, () => ({ name, members: [], errors: 0 }));
      part.members.push(judged);
      if (judged.outcome === 'silent_error') part.errors++;
    }
  }
  return [...byLabel.values()]
    .sort((a, b) => b.errors - a.errors || compareText(a.name, b.name))
    .slice(0, LIMITS.reportRows)
    .map(({ name, members }) => ({ name, records: members.length, headline: headlineOf(rules, members) }));
}
