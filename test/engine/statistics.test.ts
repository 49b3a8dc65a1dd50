import { describe, expect, it } from 'vitest';
import { binomialAtMost, binomialChance } from '../../src/engine/statistics/binomial.ts';
import { holm } from '../../src/engine/statistics/holm.ts';
import { hypergeometricAtLeast } from '../../src/engine/statistics/hypergeometric.ts';
import { median } from '../../src/engine/statistics/median.ts';
import { spreadOf } from '../../src/engine/statistics/spread.ts';
import { tango } from '../../src/engine/statistics/tango.ts';
import { assessTarget, isShownUnder } from '../../src/engine/statistics/target.ts';
import { wilson } from '../../src/engine/statistics/wilson.ts';

const near = (value, digits = 4) => expect.closeTo(value, digits);

describe("Wilson's range", () => {
  it.each([
    [81, 263, 0.2553, 0.3662],
    [15, 148, 0.0624, 0.1605],
    [0, 20, 0, 0.1611],
    [1, 29, 0.0061, 0.1718],
  ])('gives the published range for %i of %i (Newcombe 1998)', (count, of, low, high) => {
    expect(wilson(count, of)).toEqual({ count, of, rate: count / of, low: near(low), high: near(high) });
  });

  it('ends at exactly 0 and 1', () => {
    for (let of = 1; of < 50; of++) expect([wilson(0, of).low, wilson(of, of).high]).toEqual([0, 1]);
  });

  it('has nothing to measure on a base of 0', () => {
    expect(wilson(0, 0)).toEqual({ count: 0, of: 0, rate: null, low: null, high: null });
  });
});

describe("Tango's range", () => {
  it.each([
    [9, 3, 32, -0.027, 0.39, 3],
    [1, 7, 21, -0.517, -0.026, 3],
    [6, 16, 161, -0.124, -0.0054, 4],
    [3, 0, 3, -0.123, 1, 4],
  ])('gives the published range for %i and %i of %i (Tango 1998; Fagerland 2014)', (b, c, n, low, high, digits) => {
    expect(tango(b, c, n)).toEqual({ low: near(low, digits), high: near(high, digits) });
  });
});

describe('the binomial', () => {
  it.each([
    [0, 60, 0.04607],
    [1, 100, 0.037081],
    [2, 200, 0.002336],
    [9, 250, 0.194582],
  ])('gives the chance of at most %i in %i at 5%%', (k, n, p) => {
    expect(binomialAtMost(k, n, 0.05)).toBeCloseTo(p, 6);
  });

  it('is certain of what must happen', () => {
    expect([binomialAtMost(0, 0, 0.05), binomialAtMost(7, 7, 0.3)]).toEqual([1, 1]);
    expect([binomialChance(0, 5, 0), binomialChance(5, 5, 1)]).toEqual([1, 1]);
    expect([binomialChance(-1, 5, 0.5), binomialChance(6, 5, 0.5)]).toEqual([0, 0]);
  });

  it('does not underflow on a large base', () => {
    expect(binomialAtMost(750, 15_000, 0.05)).toBeCloseTo(0.51, 2);
  });
});

describe("Holm's method", () => {
  it.each([
    [
      [0.04607, 0.037081, 0.002336, 0.194582],
      [false, false, true, false],
    ],
    [
      [0.05, 0.025],
      [true, true],
    ],
    [
      [0.03, 0.04],
      [false, false],
    ],
    [
      [0.06, 0.01],
      [false, true],
    ],
  ])('on %j', (pValues, accepted) => {
    expect(holm(pValues)).toEqual(accepted);
  });
});

describe('targets', () => {
  it.each([
    [1, 5, 0.3, { shown: false, minimum: 9, planned: 158 }],
    [0, 72, 0.05, { shown: false, minimum: 73, planned: 73 }],
    [0, 73, 0.05, { shown: true, minimum: 73, planned: null }],
    [0, 380, 0.01, { shown: false, minimum: 381, planned: 381 }],
    [1, 20, 0.05, { shown: false, minimum: 73, planned: null }],
    [49, 1000, 0.05, { shown: false, minimum: 73, planned: null }],
    [0, 0, 0.05, { shown: false, minimum: 73, planned: null }],
  ])('%i of %i against %d', (count, of, target, expected) => {
    expect(assessTarget(wilson(count, of), target)).toEqual(expected);
  });

  it('is not shown by a range that touches it', () => {
    expect(isShownUnder(wilson(3, 3), 1)).toBe(false);
  });
});

it("gives Fisher's chances for the lady tasting tea", () => {
  const chances = [4, 3, 0].map((hits) => hypergeometricAtLeast(hits, 4, 4, 8));
  expect(chances).toEqual([near(1 / 70), near(17 / 70), near(1)]);
  expect(hypergeometricAtLeast(0, 4, 3, 5)).toBeCloseTo(1);
  expect(hypergeometricAtLeast(3, 4, 3, 5)).toBeCloseTo(2 / 5);
});

it('finds the median', () => {
  expect([median([1, 2, 9]), median([1, 2, 4, 9])]).toEqual([2, 3]);
});

it('measures spread with the sample standard deviation', () => {
  expect(spreadOf([3, 1, 5])).toEqual({ mean: 3, sd: 2, min: 1, max: 5, spread: 4 });
  expect(spreadOf([0.1, 0.1, 0.1])).toMatchObject({ sd: 0, spread: 0 });
  expect(spreadOf([1, 3])).toMatchObject({ sd: Math.SQRT2 });
  expect(spreadOf([1])).toBeNull();
});
