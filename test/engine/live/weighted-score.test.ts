import fc from 'fast-check';
import { expect, it } from 'vitest';
import { weightedHigh, weightedLow } from '../../../src/engine/statistics/weighted-score.ts';
import { wilson } from '../../../src/engine/statistics/wilson.ts';

const samplesOf = (cells: number[][]) =>
  cells.map(([records, checked, errors]) => ({ records: records!, checked: checked!, errors: errors! }));

const anySample = fc
  .tuple(fc.integer({ min: 1, max: 100_000 }), fc.nat(300), fc.nat(300))
  .map(([records, checked, errors]) => ({
    records,
    checked: Math.min(checked, records),
    errors: Math.min(errors, checked, records),
  }));

it.for([
  { cells: [[54_000, 200, 2]], low: 0.0028, high: 0.0356 },
  { cells: [[2000, 50, 0]], low: 0, high: 0.0697 },
  { cells: [[2000, 50, 7]], low: 0.0701, high: 0.2601 },
  {
    cells: [
      [3000, 50, 1],
      [300, 50, 10],
    ],
    low: 0.0181,
    high: 0.1129,
  },
  {
    cells: [
      [1900, 45, 0],
      [100, 5, 4],
    ],
    low: 0.0191,
    high: 0.1134,
  },
  { cells: [[40, 40, 3]], low: 0.075, high: 0.075 },
  { cells: [[1, 1, 1]], low: 1, high: 1 },
  {
    cells: [
      [90, 90, 9],
      [10, 0, 0],
    ],
    low: 0.09,
    high: 0.19,
  },
])('gives $low to $high for $cells', ({ cells, low, high }) => {
  expect(weightedLow(samplesOf(cells))).toBeCloseTo(low, 4);
  expect(weightedHigh(samplesOf(cells))).toBeCloseTo(high, 4);
});

it("is Wilson's range for one sample of endless records", () => {
  const matches = fc.property(anySample, ({ checked, errors }) => {
    fc.pre(checked > 0);
    const samples = [{ records: 1e12, checked, errors }];
    expect(weightedLow(samples)).toBeCloseTo(wilson(errors, checked).low!, 6);
    expect(weightedHigh(samples)).toBeCloseTo(wilson(errors, checked).high!, 6);
  });
  fc.assert(matches, { seed: 1 });
});

it('stays in order within 0 and 1, and never falls when one more check is an error', () => {
  const holds = fc.property(anySample, fc.array(anySample, { maxLength: 8 }), (first, rest) => {
    const [low, high] = [weightedLow([first, ...rest]), weightedHigh([first, ...rest])];
    expect(low).toBeGreaterThanOrEqual(0);
    expect(high).toBeGreaterThanOrEqual(low - 1e-12);
    expect(high).toBeLessThanOrEqual(1);
    const worse = [{ ...first, errors: Math.min(first.checked, first.errors + 1) }, ...rest];
    expect(weightedHigh(worse)).toBeGreaterThanOrEqual(high - 1e-9);
    expect(weightedLow(worse)).toBeGreaterThanOrEqual(low - 1e-9);
  });
  fc.assert(holds, { seed: 2 });
});
