import { expect, it } from 'vitest';
import { signed, signedPoints } from '../../src/views/words/numbers.ts';
import { OUTCOME_LABELS } from '../../src/views/words/records.ts';
import { graded } from '../engine/builders.ts';

it('a change always has a sign, and a change of nothing is never negative', () => {
  expect([-2, -0, 0, 2].map(signed)).toEqual(['-2', '+0', '+0', '+2']);
  expect([-0.02, 0.3 - (0.1 + 0.2), 0, 0.02].map(signedPoints)).toEqual(['-2.0', '+0.0', '+0.0', '+2.0']);
});

it('a block that the key cannot judge is not called right', () => {
  const [blocked] = graded({}, [{ said: 'a', key: 'a', went: 'STOP' }]).judgments;
  expect(OUTCOME_LABELS[blocked.outcome]).toBe('left out');
});
