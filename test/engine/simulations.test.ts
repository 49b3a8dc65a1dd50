import { expect, it } from 'vitest';
import { tangoCoverage, wilsonCoverage } from '../../bench/simulations/coverage.ts';
import { searchRuns } from '../../bench/simulations/suggestions.ts';
import { CLASSIFIERS, searchThresholds } from '../../bench/simulations/thresholds.ts';
import { CHANGED, IDENTICAL, verdictShares } from '../../bench/simulations/verdicts.ts';

// Quick slices of `npm run simulate`. The bounds leave room for the chance in so few trials.

it('the ranges hold the truth about 95% of the time', () => {
  for (const coverage of [wilsonCoverage(200, 0.1, 2000), tangoCoverage(200, 0.02, 0.1, 2000)]) {
    expect(coverage).toBeGreaterThan(0.93);
    expect(coverage).toBeLessThan(0.975);
  }
});

it.each(Object.entries(IDENTICAL))('identical code seldom gets a verdict. %s', (_, version) => {
  for (const runs of [
    [1, 1],
    [3, 3],
    [1, 5],
  ] as const) {
    const { better, worse } = verdictShares({ records: 100, before: version, after: version, runs }, 250);
    expect(better + worse).toBeLessThan(0.08);
  }
});

it('three runs of 200 records find a flaky 10% halved', () => {
  const { before, after } = CHANGED['Values: 10% to 5%, in a flaky fifth'];
  expect(verdictShares({ records: 200, before, after, runs: [3, 3] }, 300).better).toBeGreaterThanOrEqual(0.9);
});

it.each(Object.entries(CLASSIFIERS))('a safe threshold is seldom over the target. %s', (_, classifier) => {
  expect(searchThresholds(classifier, 1000, 400).unsafe).toBeLessThanOrEqual(0.05);
});

it('a safe threshold is found where there is one', () => {
  const { found, automated } = searchThresholds(CLASSIFIERS['Errors grow as confidence falls'], 3000, 100);
  expect(found).toBeGreaterThan(0.95);
  expect(automated).toBeGreaterThan(0.5);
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
