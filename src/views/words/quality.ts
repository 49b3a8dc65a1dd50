import type { Figure } from '../../engine/outputs/output.ts';
import type { Wording } from '../document/blocks.ts';
import { score } from './numbers.ts';

const inSteps = (value: number): string => `${score(value, 2)} steps`;

/** A figure that is a bare number is written as a score, unless it has its own `write`. */
export const QUALITY_FIGURES: Record<Figure, Wording & { write?: (value: number) => string }> = {
  tp: { label: 'Right', meaning: 'values applied that the key has', write: String },
  fp: { label: 'Wrongly applied', meaning: 'values applied that the key does not have', write: String },
  fn: { label: 'Missed', meaning: "the key's values that were not applied", write: String },
  precision: { label: 'Precision', meaning: 'of the values applied, those that the key has' },
  recall: { label: 'Recall', meaning: "of the key's values, those that were applied" },
  f1: { label: 'F1', meaning: 'precision and recall in one score, from 0 to 1' },
  exact_match: { label: 'Exact match', meaning: 'records with nothing wrong and nothing missing' },
  accuracy: { label: 'Accuracy', meaning: 'of the answers given, those that were right' },
  within_one_step: { label: 'Within one step', meaning: "grades at most one step from the key's" },
  mean_distance: {
    label: 'Mean distance',
    meaning: "steps between the run's grade and the key's, on average",
    write: inSteps,
  },
  lean: { label: 'Lean', meaning: 'steps above the key on average; negative when the run grades low', write: inSteps },
  coverage: { label: 'Coverage', meaning: 'records that were answered, not declined' },
  needless_declines: { label: 'Needless declines', meaning: 'of the declines, those where the key has an answer' },
  should_have_declined: { label: 'Should have declined', meaning: 'of the answers, those where the key declines' },
};
