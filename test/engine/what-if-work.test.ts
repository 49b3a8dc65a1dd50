import { expect, it } from 'vitest';
import { requireAffordablePolicies, requireAffordableSweep } from '../../src/engine/what-if/work.ts';
import { LIMITS } from '../../src/limits.ts';
import { gate, graded, refusalOf, times } from './builders.ts';

/** So many records, each with so many values in the run and in the key. */
function runOf(records: number, values: number) {
  const names = Array.from({ length: values }, (_, i) => `v${i}`);
  const said = names.map((name, i) => `${name}@${i / values}`).join(' ');
  return times(records, graded(gate(0.5), [{ said, key: names.join(' ') }]).judgments[0]);
}

it('refuses a long floor sweep on records with very many values, and names a length that fits', () => {
  const wide = runOf(900, 200);
  const { code, detail } = refusalOf(() => requireAffordableSweep(wide, 101, true));
  expect(code).toBe('too_much_work');
  requireAffordableSweep(wide, Number(/about (\d+) steps/.exec(detail)[1]), true);
  requireAffordableSweep(wide, 101, false);
});

it('allows the longest sweeps on the most records, when each has a usual number of values', () => {
  const largest = runOf(LIMITS.records, 10);
  for (const movesFloor of [true, false])
    expect(() => requireAffordableSweep(largest, LIMITS.whatIfRows, movesFloor)).not.toThrow();
});

it('counts every condition of every policy', () => {
  const policies = (conditions) => times(101, { name: 'P', hold_if: times(conditions, { output: 'tags' }) });
  requireAffordablePolicies(runOf(5000, 10), policies(4));
  expect(refusalOf(() => requireAffordablePolicies(runOf(5000, 10), policies(50))).code).toBe('too_much_work');
});
