import type { Comparison, Noise } from '../../engine/schemas/comparison.ts';
import type { Shift } from '../../engine/schemas/mistakes.ts';
import { plural } from '../../engine/words.ts';
import type { Tone } from '../document/inline.ts';
import { points, signedPoints } from './numbers.ts';

export const VERDICT_LABELS: Record<Comparison['verdict'], string> = {
  unreliable: 'unreliable',
  worse: 'worse',
  better: 'better',
  no_change: 'no change',
  unclear: 'unclear',
};

export const VERDICT_TONES: Record<Comparison['verdict'], Tone> = {
  better: 'good',
  worse: 'bad',
  unreliable: 'warn',
  unclear: 'plain',
  no_change: 'plain',
};

/** These are shown under the summary, so the reason that would only repeat it is cut short. */
export function briefRegressions({ regressions, verdict }: Comparison): Comparison['regressions'] {
  return regressions.map(({ code, id, message }) => ({
    code,
    id,
    message: code === verdict ? `The verdict is "${VERDICT_LABELS[verdict]}".` : message,
  }));
}

export function describeShift({ low, high }: Pick<Shift, 'low' | 'high'>): string {
  return `${signedPoints(low)} to ${signedPoints(high)} points`;
}

export function describeNoise(noise: Noise | null): string {
  if (!noise) return 'unknown: it takes two runs of one version';
  return `${noise.verdict} the spread of ${points(noise.spread)} points over ${plural(noise.runs, 'run')}`;
}
