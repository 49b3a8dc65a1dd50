import { LIMITS } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';
import { isScored, type Judged, judgeAgain } from '../judgment.ts';
import { getOrAdd } from '../maps.ts';
import { compareText, describeSlot, type Slot } from '../records.ts';
import type { Gap } from '../schemas/rulings.ts';
import type { Output, Setup } from '../setup.ts';
import { showAnswer } from './key-changes.ts';
import { type Objection, objectionsTo } from './objections.ts';
import { type Standing, subjectOf } from './rulings.ts';

export type FoundGap = Omit<Gap, 'input' | 'input_url'>;

/** Gathers the answers that runs give against the key, one run at a time. */
export class KeyGaps {
  readonly #gaps = new Map<string, { gap: FoundGap; confidences: number[] }>();
  readonly #setup: Setup;
  readonly #standing: Standing;
  readonly #withUnstated: boolean;
  #runs = 0;
  #characters = 0;

  /** `withUnstated` also gathers the values of a set that the key has and a run does not state. */
  constructor(setup: Setup, standing: Standing, withUnstated = false) {
    this.#setup = setup;
    this.#standing = standing;
    this.#withUnstated = withUnstated;
  }

  addRun(judgments: readonly Judged[]): void {
    this.#runs++;
    for (const judged of judgments) if (isScored(judged)) this.#addRecord(judged);
    if (this.#gaps.size <= LIMITS.keyGaps && this.#characters <= LIMITS.bodyBytes) return;
    const detail = `These runs differ from the key in more than ${LIMITS.keyGaps} values, or in too much text. Name fewer runs, or set allowed_values.`;
    throw new Refusal(422, 'too_many_gaps', detail);
  }

  /** Those stated in the most runs first, then the most confident. */
  list(): FoundGap[] {
    const gaps = [...this.#gaps.values()].map(({ gap, confidences }) => ({
      ...gap,
      every_run: gap.stated_in === this.#runs,
      confidence: confidences.length === 0 ? null : confidences.reduce((a, b) => a + b) / confidences.length,
    }));
    return gaps.sort(
      (a, b) =>
        b.stated_in - a.stated_in ||
        (b.confidence ?? -1) - (a.confidence ?? -1) ||
        Number(b.clears_silent_error) - Number(a.clears_silent_error) ||
        compareText(a.id, b.id) ||
        compareText(a.output, b.output) ||
        compareText(a.value, b.value),
    );
  }

  #addRecord(judged: Judged): void {
    const objections = this.#setup.outputs.map((output) => this.#openObjections(output, judged));
    if (objections.every((ofOutput) => ofOutput.length === 0)) return;
    const clears = judged.outcome === 'silent_error' && this.#isFitWith(judged, objections);
    for (const output of this.#setup.outputs)
      for (const objection of objections[output.index]!) {
        const subject = subjectOf(judged.record.id, output, objection.value);
        const { gap, confidences } = getOrAdd(this.#gaps, subject, () => ({
          gap: this.#newGap(subject, judged, output, objection),
          confidences: [],
        }));
        gap.stated_in++;
        if (objection.applied) gap.applied_in++;
        if (objection.applied && clears) gap.clears_silent_error = true;
        if (objection.confidence !== null) confidences.push(objection.confidence);
      }
  }

  #openObjections(output: Output, judged: Judged): Objection[] {
    return objectionsTo(output, judged).filter(
      ({ ruling, value }) =>
        (this.#withUnstated || ruling !== 'remove') &&
        this.#standing.get(subjectOf(judged.record.id, output, value))?.ruling !== 'reject',
    );
  }

  #newGap(subject: string, { answer }: Judged, output: Output, { ruling, value, slots }: Objection): FoundGap {
    this.#characters += value.length;
    return {
      id: answer.id,
      output: output.name,
      value,
      expected: showAnswer(output, answer.slots[output.index]!),
      accept: { ruling, value: ruling === 'set' ? showAnswer(output, slots) : describeSlot(slots[0]!) },
      stated_in: 0,
      applied_in: 0,
      every_run: false,
      confidence: null,
      clears_silent_error: false,
      ruling: this.#standing.get(subject)?.ruling ?? null,
    };
  }

  #isFitWith(judged: Judged, objections: Objection[][]): boolean {
    const slots = judged.slots.map((expected, i) =>
      objections[i]!.filter(({ applied }) => applied).reduce(accepted, expected),
    );
    return !judgeAgain(this.#setup, judged, { slots }).unfit;
  }
}

function accepted(expected: readonly Slot[], { ruling, slots }: Objection): readonly Slot[] {
  if (ruling === 'set') return slots;
  return ruling === 'add' ? [...expected, ...slots] : expected.filter((slot) => !slots.includes(slot));
}
