import { getOrAdd, increment } from '../maps.ts';
import type { RecordValues, Stated } from '../records.ts';
import type { Condition } from '../schemas/what-if.ts';
import type { Output, Setup } from '../setup.ts';
import { ANY_OUTPUT } from '../what-if/condition.ts';
import { textsIn } from '../what-if/field-texts.ts';

/** Confidences are tried at twentieths: finer lines would fit the noise, and read badly. */
const STEPS = 20;
const RISING = Array.from({ length: STEPS + 1 }, (_, step) => step);

/**
 * A free vocabulary can have a great many values, so only this many, shared among the outputs, get rules of their own.
 */
const MOST_VALUES = 500;

/** `holds` lists the records that the rule would hold, by their positions among those that went out. */
export interface Candidate {
  condition: Condition;
  holds: readonly number[] | Int32Array;
}

/** Lists the records that state some kind of value, each with its strongest and weakest confidence as a step. */
class RecordsStating {
  readonly records: number[] = [];
  readonly strongest: number[] = [];
  readonly weakest: number[] = [];

  add(record: number, step: number | undefined): void {
    if (this.records.at(-1) !== record) {
      this.records.push(record);
      this.strongest.push(step ?? -1);
      this.weakest.push(step ?? STEPS + 1);
    } else if (step !== undefined) {
      const last = this.records.length - 1;
      this.strongest[last] = Math.max(this.strongest[last]!, step);
      this.weakest[last] = Math.min(this.weakest[last]!, step);
    }
  }
}

/** A rule can be about one output, all outputs or one value. It can hold for what was stated, applied or set aside. */
class Subject {
  readonly stated = new RecordsStating();
  readonly applied = new RecordsStating();
  readonly setAside = new RecordsStating();

  add(record: number, { applied }: Stated, step: number | undefined): void {
    this.stated.add(record, step);
    (applied ? this.applied : this.setAside).add(record, step);
  }
}

/**
 * Lists every rule worth trying on the records that went out, plainest first. Only stated values, confidences and the
 * config's run groups are used, as any other field may leak the key. The key itself is never read here.
 */
export function listCandidates(setup: Setup, out: readonly RecordValues[]): Candidate[] {
  const kinds = gatherSubjects(setup, out).flatMap(([condition, subject]): [Condition, RecordsStating][] => [
    [condition, subject.stated],
    [{ ...condition, applied: false }, subject.setAside],
    [{ ...condition, applied: true }, subject.applied],
  ]);
  return [
    ...kinds.map(([condition, stating]) => ({ condition, holds: stating.records })),
    ...groupCandidates(setup, out),
    ...kinds.flatMap(([condition, stating]) => thresholdCandidates(condition, stating)),
  ].filter(({ holds }) => holds.length > 1 && holds.length < out.length);
}

function gatherSubjects(setup: Setup, out: readonly RecordValues[]): [Condition, Subject][] {
  const outputs = setup.outputs.map((output) => ({
    output,
    whole: new Subject(),
    byValue: new Map(
      commonestValues(output, out, MOST_VALUES / setup.outputs.length).map((value) => [value, new Subject()]),
    ),
  }));
  const any = outputs.length > 1 ? new Subject() : undefined;
  out.forEach(({ values }, record) => {
    for (const { output, whole, byValue } of outputs)
      for (const stated of values[output.index]!) {
        const step = stated.confidence === null ? undefined : stepOf(stated.confidence);
        byValue.get(stated.value)?.add(record, stated, step);
        whole.add(record, stated, step);
        any?.add(record, stated, step);
      }
  });
  return [
    ...outputs.flatMap(({ output, byValue }) =>
      [...byValue].map(([value, subject]): [Condition, Subject] => [{ output: output.name, value }, subject]),
    ),
    ...outputs.map(({ output, whole }): [Condition, Subject] => [{ output: output.name }, whole]),
    ...(any ? [[{ output: ANY_OUTPUT }, any] satisfies [Condition, Subject]] : []),
  ];
}

export function commonestValues({ index }: Output, out: readonly RecordValues[], most: number): string[] {
  const counts = new Map<string, number>();
  for (const { values } of out) for (const { value } of values[index]!) increment(counts, value);
  return [...counts.keys()].sort((a, b) => counts.get(b)! - counts.get(a)!).slice(0, most);
}

/** Finds the highest threshold that the confidence meets, by the same comparison that a policy makes. */
function stepOf(confidence: number): number {
  const step = Math.round(confidence * STEPS);
  return confidence >= step / STEPS ? step : step - 1;
}

function thresholdCandidates(condition: Condition, { records, strongest, weakest }: RecordsStating): Candidate[] {
  const atLeast = heldAtEachStep(records, strongest, RISING.toReversed());
  const below = heldAtEachStep(records, weakest, RISING.slice(0, STEPS));
  return [
    ...atLeast.map(({ step, holds }) => ({ condition: { ...condition, confidence_at_least: step / STEPS }, holds })),
    ...below.map(({ step, holds }) => ({ condition: { ...condition, confidence_below: (step + 1) / STEPS }, holds })),
  ].filter(({ holds }) => holds.length < records.length);
}

/**
 * Each threshold holds what the one before it held and more. All are views of one sorted list, since a copy for each
 * would take up to 20 times the memory.
 */
function heldAtEachStep(records: number[], steps: number[], order: number[]): { step: number; holds: Int32Array }[] {
  const byStep = new Map<number, number[]>();
  for (const [i, record] of records.entries()) getOrAdd(byStep, steps[i]!, () => []).push(record);
  const sorted = new Int32Array(records.length);
  let length = 0;
  return order.flatMap((step) => {
    const more = byStep.get(step);
    if (!more) return [];
    sorted.set(more, length);
    length += more.length;
    return { step, holds: sorted.subarray(0, length) };
  });
}

function groupCandidates(setup: Setup, out: readonly RecordValues[]): Candidate[] {
  return setup.runGroups.flatMap(({ field }) => {
    const byLabel = new Map<string, number[]>();
    for (const [place, one] of out.entries())
      for (const label of textsIn(setup, one, field)) getOrAdd(byLabel, label, () => []).push(place);
    return [...byLabel].map(([label, holds]) => ({ condition: { field, equals: label }, holds }));
  });
}
