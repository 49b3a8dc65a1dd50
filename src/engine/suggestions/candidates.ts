import { getOrAdd, increment } from '../maps.ts';
import type { RecordValues, Stated } from '../records.ts';
import type { Condition } from '../schemas/what-if.ts';
import type { Output, Setup } from '../setup.ts';
import { ANY_OUTPUT } from '../what-if/condition.ts';
import { textsIn } from '../what-if/field-texts.ts';

/** Confidences are tried at twentieths: finer lines would fit the noise, and read badly. */
const STEPS = 20;
const RISING = Array.from({ length: STEPS + 1 }, (_, step) => step);

/** Values that get rules of their own, shared among the outputs. A free vocabulary can have a great many. */
const MOST_VALUES = 500;

/** A hold rule, with the places of the records that it holds. */
export interface Candidate {
  condition: Condition;
  holds: readonly number[] | Int32Array;
}

/** The records that state some kind of value, with the steps of the strongest and weakest confidence for it. */
class Family {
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
  readonly stated = new Family();
  readonly applied = new Family();
  readonly setAside = new Family();

  add(record: number, { applied }: Stated, step: number | undefined): void {
    this.stated.add(record, step);
    (applied ? this.applied : this.setAside).add(record, step);
  }
}

/**
 * Every rule worth trying on the records that went out, plainest first. Only stated values, confidences and the
 * config's run groups are used, as any other field may leak the key. The key itself is never read here.
 */
export function listCandidates(setup: Setup, out: readonly RecordValues[]): Candidate[] {
  const families = gatherSubjects(setup, out).flatMap(([condition, subject]): [Condition, Family][] => [
    [condition, subject.stated],
    [{ ...condition, applied: false }, subject.setAside],
    [{ ...condition, applied: true }, subject.applied],
  ]);
  return [
    ...families.map(([condition, family]) => ({ condition, holds: family.records })),
    ...groupCandidates(setup, out),
    ...families.flatMap(([condition, family]) => thresholdCandidates(condition, family)),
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

/** The highest threshold that the confidence meets, by the same comparison that a policy makes. */
function stepOf(confidence: number): number {
  const step = Math.round(confidence * STEPS);
  return confidence >= step / STEPS ? step : step - 1;
}

function thresholdCandidates(condition: Condition, { records, strongest, weakest }: Family): Candidate[] {
  const atLeast = prefixes(records, strongest, RISING.toReversed());
  const below = prefixes(records, weakest, RISING.slice(0, STEPS));
  return [
    ...atLeast.map(({ step, holds }) => ({
      condition: { ...condition, confidence_at_least: step / STEPS },
      holds,
    })),
    ...below.map(({ step, holds }) => ({
      condition: { ...condition, confidence_below: (step + 1) / STEPS },
      holds,
    })),
  ].filter(({ holds }) => holds.length < records.length);
}

/** Each threshold holds what the one before it held and more, so all are views of one sorted list. */
function prefixes(records: number[], steps: number[], order: number[]): { step: number; holds: Int32Array }[] {
  const byStep = new Map<number, number[]>();
  records.forEach((record, i) => {
    getOrAdd(byStep, steps[i]!, () => []).push(record);
  });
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
    out.forEach((one, place) => {
      for (const label of textsIn(setup, one, field)) getOrAdd(byLabel, label, () => []).push(place);
    });
    return [...byLabel].map(([label, holds]) => ({ condition: { field, equals: label }, holds }));
  });
}
