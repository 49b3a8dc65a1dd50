import { expect, it } from 'vitest';
import { detect, falseAlerts } from '../../../bench/simulations/live/alerts.ts';
import { liveCoverage, type Scene } from '../../../bench/simulations/live/coverage.ts';
import { checksPerAlert, checksToFind } from '../../../bench/simulations/live/limit.ts';

// Quick slices of `npm run simulate:live`. The bounds leave room for the chance in so few trials.

const SCENE: Scene = {
  rate: 0.05,
  rounds: 4,
  judge: 'none',
  traffic: 'uneven',
  period: 'cuts rounds',
  checker: 'careful',
};

it.for<Partial<Scene>>([{}, { judge: 'good' }, { judge: 'backwards' }, { checker: 'skips errors' }])(
  'the range holds the true rate with %o',
  (changes) => {
    expect(liveCoverage({ ...SCENE, ...changes }, 400).covered).toBeGreaterThan(0.92);
  },
);

it('over_limit is seldom false at half the limit, and soon true at twice it', () => {
  expect(checksPerAlert(0.025, 3000)).toBeGreaterThan(15_000);
  expect(checksToFind(0.1, 60)).toBeLessThan(180);
});

it('traffic with cycles and drift gives at most one false alert a quarter', () => {
  const opened = Object.values(falseAlerts({ perDay: 500 }, 2));
  expect(opened.reduce((sum, count) => sum + count)).toBeLessThanOrEqual(1);
});

it('a fall in straight-through from 80% to 60% is found within a day', () => {
  const { hours } = detect({ perDay: 500 }, 'straight_through_shifted', { straightThrough: 0.6 }, 20, 24);
  expect(hours.filter(Number.isFinite).length).toBeGreaterThanOrEqual(17);
});
