import { wholeNumberIn } from '../../spelling/numbers.ts';
import { cutRows } from '../cut-rows.ts';
import { headlineOf } from '../headline.ts';
import type { Judged } from '../judgment.ts';
import { getOrAdd } from '../maps.ts';
import { compareText, distinct } from '../records.ts';
import type { Slice } from '../schemas/report.ts';
import { firstName, type Setup } from '../setup.ts';
import { labelsReader } from '../what-if/field-texts.ts';

export type Labeller = (judged: Judged) => readonly string[];

export const UNLABELLED = '(none)';

export function trapSlices(setup: Setup, judgments: readonly Judged[], from = 0): Slice[] {
  return setup.config.trap_field ? slice(setup, judgments, ({ answer }) => answer.traps, from) : [];
}

export function groupSlices(setup: Setup, judgments: readonly Judged[], from = 0): Record<string, Slice[]> {
  return Object.fromEntries(
    [...groupLabellers(setup)].map(([name, labeller]) => [name, slice(setup, judgments, labeller, from)]),
  );
}

export function groupLabellers(setup: Setup): Map<string, Labeller> {
  return new Map([
    ...setup.keyGroups.map(({ name, field }, i) => [name, keyLabels(setup, field, i)] as const),
    ...setup.runGroups.map(({ name, field }) => [name, labelsReader(setup, field)] as const),
  ]);
}

/** A table with a gap in a column of whole numbers writes 1 as 1.0, and both are one group. */
export function groupOf(label: string): string {
  return wholeNumberIn(label);
}

/** A group may be the answers to an output, whose equivalents are then one label. */
function keyLabels(setup: Setup, field: string, group: number): Labeller {
  const output = setup.outputs.find(({ keyField }) => keyField === field);
  if (!output) return ({ answer }) => answer.groups[group]!;
  return ({ answer }) => distinct(answer.groups[group]!.map((label) => firstName(output, label)));
}

/** Works out a headline for each label, most silent errors first. A record with several labels counts in each. */
function slice(setup: Setup, judgments: readonly Judged[], labeller: Labeller, from: number): Slice[] {
  const byLabel = new Map<string, { name: string; members: Judged[]; errors: number }>();
  for (const judged of judgments) {
    const labels = labeller(judged);
    for (const name of labels.length > 0 ? labels : [UNLABELLED]) {
      const part = getOrAdd(byLabel, groupOf(name), () => ({ name, members: [], errors: 0 }));
      if (name.length < part.name.length) part.name = name;
      if (part.members.at(-1) === judged) continue;
      part.members.push(judged);
      if (judged.outcome === 'silent_error') part.errors++;
    }
  }
  const worstFirst = [...byLabel.values()].sort((a, b) => b.errors - a.errors || compareText(a.name, b.name));
  return cutRows(worstFirst, from).map(({ name, members }) => ({
    name,
    records: members.length,
    headline: headlineOf(setup, members),
  }));
}
