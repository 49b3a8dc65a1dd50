import { expect, it } from 'vitest';
import { tangoCoverage, wilsonCoverage } from '../../bench/simulations/coverage.ts';
import { falseVerdicts } from '../../bench/simulations/identical-code.ts';
import { searchRuns } from '../../bench/simulations/suggestions.ts';

// Quick slices of `npm run simulate`. The bounds leave room for the chance in so few trials.

it('the ranges hold the truth about 95% of the time', () => {
  for (const coverage of [wilsonCoverage(200, 0.1, 2000), tangoCoverage(200, 0.02, 0.1, 2000)]) {
    expect(coverage).toBeGreaterThan(0.93);
    expect(coverage).toBeLessThan(0.975);
  }
});

it('identical code is called better or worse at most about 5% of the time', () => {
  const { better, worse } = falseVerdicts(100, { errors: 0.3, omissions: 0, safeguards: 0 }, 600);
  expect(better + worse).toBeLessThan(0.07);
});

it('suggestions find a planted pattern', () => {
  expect(searchRuns(200, { planted: 0.8, otherwise: 0.03 }, 20).found).toBeGreaterThanOrEqual(0.9);
});

it('suggestions claim no gain where errors are pure chance, however good the headline looks', () => {
  const { claimed, asRun, headline, crossValidated } = searchRuns(200, { planted: 0.1, otherwise: 0.1 }, 60);
  expect(claimed).toBeLessThanOrEqual(0.07);
  expect(headline).toBeLessThan(0.75 * asRun);
  expect(crossValidated).toBeGreaterThan(0.9 * asRun);
});
