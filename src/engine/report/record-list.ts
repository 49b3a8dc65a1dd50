import { SEVERITIES } from '../codes.ts';
import { safeguardsOf } from '../decision.ts';
import { describeJudgment, findingsOf, typesOf, worstSeverity } from '../findings.ts';
import { faultsOf, type Judged } from '../judgment.ts';
import { MISTAKES } from '../mistakes.ts';
import { showValue } from '../outputs/types.ts';
import { describeSlot, valuesIn } from '../records.ts';
import type { ListedRecord, RecordFilter } from '../schemas/record.ts';
import { firstName, type Output, type Setup } from '../setup.ts';
import { groupLabellers, groupOf, UNLABELLED } from './slices.ts';

type Test = (judged: Judged) => boolean;

/** Tests every condition of a filter but `not_in`, which needs another run. */
export function filterTest(setup: Setup, filter: RecordFilter): Test {
  const { q, outcome, mistake, type, failed_call, trap, group, output, value, value_is } = filter;
  const part = q?.toLowerCase();
  const inGroup = group === undefined ? undefined : groupTest(setup, group);
  const hasValue = (output ?? value ?? value_is) === undefined ? undefined : valueTest(setup, filter);
  return (judged) =>
    (part === undefined || judged.record.id.toLowerCase().includes(part)) &&
    (outcome === undefined || judged.outcome === outcome) &&
    (mistake === undefined || MISTAKES[mistake](judged)) &&
    (type === undefined || findingsOf(setup, judged).includes(type)) &&
    (failed_call === undefined || String(judged.record.failed) === failed_call) &&
    (trap === undefined || hasLabel(judged.answer.traps, trap)) &&
    (inGroup === undefined || inGroup(judged)) &&
    (hasValue === undefined || hasValue(judged));
}

/** Judgments come in id order. Worst first is the order in which a report lists the same records. */
export function inOrder(
  setup: Setup,
  judgments: readonly Judged[],
  { order, mistake }: RecordFilter,
): readonly Judged[] {
  if (order !== 'worst') return judgments;
  const severities = judgments.map((judged) =>
    worstSeverity(setup, mistake === 'safeguard_failures' ? safeguardsOf(judged) : typesOf(setup, judged)),
  );
  return [...SEVERITIES, null].flatMap((severity) => judgments.filter((_, i) => severities[i] === severity));
}

/** A group's name and its value may both hold colons, so the longest name that fits is the one that is meant. */
export function parseGroup(setup: Setup, group: string): { name: string; value: string } | undefined {
  const names = [...groupLabellers(setup).keys()].filter((name) => group.startsWith(`${name}:`));
  const [name] = names.sort((a, b) => b.length - a.length);
  return name === undefined ? undefined : { name, value: group.slice(name.length + 1) };
}

export function listedRecord(setup: Setup, judged: Judged): ListedRecord {
  const groups = [...groupLabellers(setup)].map(([name, labelsOf]) => [name, [...labelsOf(judged)]]);
  return { ...describeJudgment(setup, judged), groups: Object.fromEntries(groups) };
}

function groupTest(setup: Setup, group: string): Test {
  const wanted = parseGroup(setup, group);
  if (!wanted) return () => false;
  const labelsOf = groupLabellers(setup).get(wanted.name)!;
  return (judged) => hasLabel(labelsOf(judged), wanted.value);
}

function hasLabel(labels: readonly string[], wanted: string): boolean {
  return (labels.length > 0 ? labels : [UNLABELLED]).some((label) => groupOf(label) === groupOf(wanted));
}

function valueTest(setup: Setup, { output: name, value, value_is }: RecordFilter): Test {
  const outputs = setup.outputs.filter((output) => name === undefined || output.name === name);
  const searchableValues = (judged: Judged, output: Output): readonly string[] => {
    if (value_is === 'wrong' || value_is === 'missing')
      return faultsOf(setup, judged).flatMap((fault) =>
        fault.output === output.name && fault.kind === value_is ? fault.value : [],
      );
    const stated = judged.values[output.index]!.filter(({ applied }) => applied || value_is !== 'applied');
    const slots = value_is === 'applied' ? [] : judged.slots[output.index]!;
    const values = [...stated.map((one) => one.value), ...valuesIn(slots), ...slots.map(describeSlot)];
    return values.map((one) => showValue(output, one));
  };
  // A pattern's link gives a value exactly as it was counted. A person may type any spelling that means the same.
  const meaning = (output: Output, text: string): string =>
    value_is === undefined ? (output.reader.read(firstName(output, text), 'run').meaning ?? text) : text;
  const isWanted = (output: Output, one: string): boolean =>
    value === undefined || meaning(output, one) === meaning(output, value);
  return (judged) => outputs.some((output) => searchableValues(judged, output).some((one) => isWanted(output, one)));
}
