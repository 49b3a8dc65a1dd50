import { laxestCertified, thresholdSteps } from '../../src/engine/threshold/certify.ts';
import { seeded } from './random.ts';

/** A classifier whose confidences are spread evenly from 0 to 1. */
export interface Classifier {
  /** The chance that an answer with this confidence is wrong. */
  risk: (confidence: number) => number;
  /** Language models often state only a few different confidences. */
  levels?: number;
}

const TARGET = 0.02;
const SLICES = 2000;

export const CLASSIFIERS: Record<string, Classifier> = {
  'Errors grow as confidence falls': { risk: (confidence) => 0.3 * (1 - confidence) ** 3 },
  'The same, with 10 confidences': { risk: (confidence) => 0.3 * (1 - confidence) ** 3, levels: 10 },
  'From 1% to 5%, slowly': { risk: (confidence) => 0.05 - 0.04 * confidence },
  'Just over the target at any confidence': { risk: () => 0.0201 },
  'Worst when most confident': { risk: (confidence) => (confidence > 0.9 ? 0.06 : 0.01) },
};

export interface Searches {
  /** The share of all searches that gave a threshold whose true rate is over 2%. */
  unsafe: number;
  found: number;
  /** The true straight-through at the threshold, on average over the searches that gave one. */
  automated: number;
}

export function searchThresholds({ risk, levels }: Classifier, records: number, trials: number): Searches {
  const random = seeded(5);
  const thresholds = Array.from({ length: trials }, () => {
    const run = Array.from({ length: records }, () => {
      const confidence = random();
      const cutoff = levels ? Math.floor(confidence * levels) / levels : confidence;
      return { cutoff, isError: random() < risk(confidence) };
    });
    return laxestCertified(thresholdSteps(run), TARGET)?.threshold;
  }).filter((threshold) => threshold !== undefined);
  return {
    unsafe: thresholds.filter((threshold) => trueRate(risk, threshold) > TARGET).length / trials,
    found: thresholds.length / trials,
    automated: thresholds.reduce((sum, threshold) => sum + (1 - threshold) / thresholds.length, 0),
  };
}

function trueRate(risk: Classifier['risk'], threshold: number): number {
  const risks = Array.from({ length: SLICES }, (_, i) => risk(threshold + ((i + 0.5) / SLICES) * (1 - threshold)));
  return risks.reduce((sum, one) => sum + one) / SLICES;
}
