import { LIMITS } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';
import { isScored, type Judged, judgeAgain } from '../judgment.ts';
import { getOrAdd } from '../maps.ts';
import { compareText, describeSlot, type Slot } from '../records.ts';
import type { Gap } from '../schemas/rulings.ts';
import type { Output, Setup } from '../setup.ts';
import { type Dispute, disputesOver } from './disputes.ts';
import { showAnswer } from './key-changes.ts';
import { type StandingRulings, subjectOf } from './rulings.ts';

export type FoundGap = Omit<Gap, 'input' | 'input_url'>;

/** Gathers the answers that runs give against the key, one run at a time. */
export class KeyGaps {
  readonly #gaps = new Map<string, { gap: FoundGap; confidences: number[] }>();
  readonly #setup: Setup;
  readonly #standing: StandingRulings;
  readonly #withUnstated: boolean;
  #runs = 0;
  #characters = 0;

  /** `withUnstated` also gathers the values of a set that the key has and a run does not state. */
  constructor(setup: Setup, standing: StandingRulings, withUnstated = false) {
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

  /**
   * The gaps that most runs state come first, then the most confident, since those are likeliest to be the key's
   * mistakes.
   */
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
    const disputes = this.#setup.outputs.map((output) => this.#openDisputes(output, judged));
    if (disputes.every((ofOutput) => ofOutput.length === 0)) return;
    const clears = judged.outcome === 'silent_error' && this.#isRightIfAccepted(judged, disputes);
    for (const output of this.#setup.outputs)
      for (const dispute of disputes[output.index]!) {
        const subject = subjectOf(judged.record.id, output, dispute.value);
        const { gap, confidences } = getOrAdd(this.#gaps, subject, () => ({
          gap: this.#newGap(subject, judged, output, dispute),
          confidences: [],
        }));
        gap.stated_in++;
        if (dispute.applied) gap.applied_in++;
        if (dispute.applied && clears) gap.clears_silent_error = true;
        if (dispute.confidence !== null) confidences.push(dispute.confidence);
      }
  }

  #openDisputes(output: Output, judged: Judged): Dispute[] {
    return disputesOver(output, judged).filter(
      ({ ruling, value }) =>
        (this.#withUnstated || ruling !== 'remove') &&
        this.#standing.get(subjectOf(judged.record.id, output, value))?.ruling !== 'reject',
    );
  }

  #newGap(subject: string, { answer }: Judged, output: Output, { ruling, value, slots }: Dispute): FoundGap {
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

  #isRightIfAccepted(judged: Judged, disputes: Dispute[][]): boolean {
    const slots = judged.slots.map((expected, i) =>
      disputes[i]!.filter(({ applied }) => applied).reduce(withDisputeAccepted, expected),
    );
    return !judgeAgain(this.#setup, judged, { slots }).unfit;
  }
}

function withDisputeAccepted(expected: readonly Slot[], { ruling, slots }: Dispute): readonly Slot[] {
  if (ruling === 'set') return slots;
  return ruling === 'add' ? [...expected, ...slots] : expected.filter((slot) => !slots.includes(slot));
}
