import type { Comparison } from '../../engine/schemas/comparison.ts';
import type { Headline } from '../../engine/schemas/figures.ts';
import type { RecordFilter } from '../../engine/schemas/record.ts';
import type { Wording } from '../document/blocks.ts';

export type FigureName = keyof Headline;

/** Every result shows the figures in this order. */
export const FIGURES: Record<FigureName, Wording> = {
  silent_error_rate: {
    label: 'Silent error rate',
    meaning: 'of the records that went out unseen, those that needed a person',
  },
  straight_through: { label: 'Straight-through', meaning: 'of all records, those that went out unseen' },
  silent_omissions: { label: 'Silent omissions', meaning: 'of the wanted records, those dropped with nobody told' },
  review_precision: { label: 'Review precision', meaning: 'of the records sent to a person, those that needed one' },
  block_precision: { label: 'Block precision', meaning: 'of the blocked records, those that the key blocks too' },
  needless_reviews: { label: 'Needless reviews', meaning: 'records sent to a person that did not need one' },
  safeguard_failures: {
    label: 'Safeguard failures',
    meaning: 'records that went out despite the gate, the floor or a failed call',
  },
  failed_calls: { label: 'Failed calls', meaning: 'records whose model call failed' },
};

export const FIGURE_NAMES: FigureName[] = Object.keys(FIGURES) as FigureName[];

type MistakeName = keyof Comparison['paired'];

export const MISTAKE_WORDS: Record<MistakeName, Wording> = {
  silent_errors: { label: 'Silent errors', meaning: 'records that went out unseen and needed a person' },
  silent_omissions: { label: FIGURES.silent_omissions.label, meaning: 'wanted records dropped with nobody told' },
  safeguard_failures: FIGURES.safeguard_failures,
  needless_reviews: FIGURES.needless_reviews,
  misroutes: { label: 'Misroutes', meaning: "records that took another kind of route than the key's" },
};

export const MISTAKE_NAMES: MistakeName[] = Object.keys(MISTAKE_WORDS) as MistakeName[];

export const RECORDS_WITH = {
  silent_errors: { outcome: 'silent_error' },
  silent_omissions: { outcome: 'silent_omission' },
  safeguard_failures: { mistake: 'safeguard_failures' },
  needless_reviews: { outcome: 'needless_review' },
} satisfies Record<string, RecordFilter>;

/** A figure that counts something wrong links to the records that it counts. */
export const RECORDS_BEHIND: Partial<Record<FigureName, RecordFilter>> = {
  ...RECORDS_WITH,
  silent_error_rate: RECORDS_WITH.silent_errors,
  failed_calls: { failed_call: 'true' },
};

export const TERMS = {
  range: {
    label: 'Range',
    meaning:
      'where the true rate could lie: of many keys drawn the same way, about 19 in 20 would give a range that holds it',
  },
  set_aside: { label: 'Set aside', meaning: 'the workflow stated the value and did not apply it' },
  spread: { label: 'Spread', meaning: 'the highest run less the lowest, in percentage points' },
  sd: { label: 'SD', meaning: 'the sample standard deviation between runs, in percentage points' },
  noise: { label: 'Noise', meaning: 'the spread between runs of one version; a change within it may be chance' },
  shift: {
    label: 'Net change',
    meaning: 'the 95% range for the change in the share of all records that have this mistake',
  },
  reviews: { label: 'Reviews', meaning: 'records sent to a person' },
  exact: {
    label: 'Exact',
    meaning:
      'the policy only holds records back, or moves a gate that alone decides, so its figures rest on no assumption',
  },
  certified: {
    label: 'Certified',
    meaning: 'the silent error rate is shown under the target, allowing for every row that was tried',
  },
  p_value: { label: 'p-value', meaning: 'the chance of so few silent errors if the true rate were the target' },
  in_sample: { label: 'On these records', meaning: 'on the records that they were chosen on, which flatters them' },
  cross_validated: {
    label: 'Cross-validated',
    meaning: 'every record was routed by rules found without it',
  },
} satisfies Record<string, Wording>;

const UNSUPPORTED = new Map([
  ['silent_omissions', 'The key does not say which records should be dropped.'],
  ['block_precision', 'The key does not say which records should be blocked.'],
  ['misroutes', 'The key does not say where each record should go.'],
]);

/** A report gives its own reasons. Other results have only the null, and get the general one. */
export function whyNotMeasured(name: FigureName | MistakeName, reasons: Record<string, string> = {}): string {
  return `not measured. ${reasons[name] ?? UNSUPPORTED.get(name)}`;
}

export function silentErrorsIn(headline: Headline): number {
  return headline.silent_error_rate.count;
}

export function reviewsIn(headline: Headline): number {
  return headline.review_precision.of;
}
