import { LIMITS } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';
import { isScored, type Judged, judgeAgain } from '../judgment.ts';
import { getOrAdd } from '../maps.ts';
import { compareText, inSlots, type Stated } from '../records.ts';
import type { Gap } from '../schemas/rulings.ts';
import type { Output, Setup } from '../setup.ts';
import { type Standing, subjectOf } from './rulings.ts';

/** Gathers the values that runs state and the key lacks, one run at a time. */
export class KeyGaps {
  readonly #gaps = new Map<string, Omit<Gap, 'input'>>();
  readonly #setup: Setup;
  readonly #standing: Standing;
  #runs = 0;

  constructor(setup: Setup, standing: Standing) {
    this.#setup = setup;
    this.#standing = standing;
  }

  addRun(judgments: readonly Judged[]): void {
    this.#runs++;
    for (const judged of judgments) if (isScored(judged)) this.#addRecord(judged);
    if (this.#gaps.size <= LIMITS.keyGaps) return;
    const detail = `These runs state more than ${LIMITS.keyGaps} values that the key lacks. Name fewer runs, or set allowed_values.`;
    throw new Refusal(422, 'too_many_gaps', detail);
  }

  /** Those stated in the most runs first. */
  list(): Omit<Gap, 'input'>[] {
    for (const gap of this.#gaps.values()) gap.every_run = gap.stated_in === this.#runs;
    return [...this.#gaps.values()].sort(
      (a, b) =>
        b.stated_in - a.stated_in ||
        Number(b.clears_silent_error) - Number(a.clears_silent_error) ||
        compareText(a.id, b.id) ||
        compareText(a.output, b.output) ||
        compareText(a.value, b.value),
    );
  }

  #addRecord(judged: Judged): void {
    const { id } = judged.record;
    const lacking = this.#setup.outputs.map((output) => this.#lacking(output, judged));
    if (lacking.every((values) => values.length === 0)) return;
    const clears = judged.outcome === 'silent_error' && this.#isFitWith(judged, lacking);
    for (const { name: output, index } of this.#setup.outputs)
      for (const { value, applied } of lacking[index]!) {
        const subject = subjectOf(id, output, value);
        const gap = getOrAdd(this.#gaps, subject, () => ({
          id,
          output,
          value,
          stated_in: 0,
          applied_in: 0,
          every_run: false,
          clears_silent_error: false,
          ruling: this.#standing.get(subject)?.ruling ?? null,
        }));
        gap.stated_in++;
        if (applied) gap.applied_in++;
        if (applied && clears) gap.clears_silent_error = true;
      }
  }

  #lacking(output: Output, { record, values, slots }: Judged): Stated[] {
    if (output.type !== 'set') return [];
    return values[output.index]!.filter(
      ({ value, inherited }) =>
        !inherited &&
        !inSlots(slots[output.index]!, value) &&
        (output.allowed?.has(value) ?? true) &&
        this.#standing.get(subjectOf(record.id, output.name, value))?.ruling !== 'reject',
    );
  }

  #isFitWith(judged: Judged, lacking: Stated[][]): boolean {
    const added = lacking.map((values) => values.filter((stated) => stated.applied).map((stated) => stated.value));
    const slots = judged.slots.map((expected, i) => [...expected, ...added[i]!]);
    return !judgeAgain(this.#setup, judged, { slots }).unfit;
  }
}
