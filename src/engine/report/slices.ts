import { LIMITS } from '../../limits.ts';
import type { Evidence } from '../evidence.ts';
import type { Judged } from '../judgment.ts';
import { getOrAdd } from '../maps.ts';
import { compareText, labelsIn } from '../records.ts';
import type { Rules } from '../rules.ts';
import type { Slice } from '../schemas/report.ts';
import { headlineOf } from '../tally.ts';

export const UNLABELLED = '(none)';

export function trapSlices(rules: Rules, judgments: readonly Judged[]): Slice[] {
  return rules.config.trap_field ? slice(rules, judgments, ({ answer }) => answer.traps) : [];
}

export function groupSlices(rules: Rules, judgments: readonly Judged[]): Record<string, Slice[]> {
  return Object.fromEntries([
    ...rules.keyGroups.map(({ name }, i) => [name, slice(rules, judgments, ({ answer }) => answer.groups[i]!)]),
    ...rules.runGroups.map(({ name, field }) => [
      name,
      slice(rules, judgments, ({ record }) => labelsIn(record, field)),
    ]),
  ]);
}

/** The headline again for each label, most silent errors first. A record with several labels counts in each. */
function slice(
  rules: Rules,
  judgments: readonly Judged[],
  labelsOf: (evidence: Evidence) => readonly string[],
): Slice[] {
  const byLabel = new Map<string, { name: string; members: Judged[]; errors: number }>();
  for (const judged of judgments) {
    const labels = labelsOf(judged.evidence);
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
