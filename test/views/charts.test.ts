import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { headlineOf } from '../../src/engine/headline.ts';
import { axisOver, rateAxis } from '../../src/pages/common/charts/axis.ts';
import { RangeRuler } from '../../src/pages/common/parts/rate.tsx';
import { HistoryPlot } from '../../src/pages/history/plot.tsx';
import { CLEAN, graded, times, WRONG } from '../engine/builders.ts';
import { NOTHING_OUT, SEEDED } from './results.ts';

function headline(cases = [WRONG, ...times(9, CLEAN)]) {
  const { setup, judgments } = graded({}, cases);
  return headlineOf(setup, judgments);
}

/** Takes the runs oldest first, and gives the plot without its legend. */
function history(runs: object[], run?: string) {
  const usual = { version: 'v1', key: 'k', config: 'c', discarded: null, headline: headline() };
  const all = runs.map((run, i) => ({ ...usual, name: `${i}`, ...run })).toReversed();
  return `${HistoryPlot({ runs: all, baseline: { run } })}`.split('<figcaption')[0];
}

const lines = (svg: string) =>
  [...svg.matchAll(/class="trend" x1="([\d.]+)%" y1="[^"]+" x2="([\d.]+)%"/g)].map(([, from, to]) => [+from, +to]);

describe('an axis', () => {
  it('has round ticks', () => {
    expect(rateAxis(0.14).ticks).toEqual([0, 0.05, 0.1, 0.15]);
    expect(rateAxis(0.3).ticks).toEqual([0, 0.1, 0.2, 0.3]);
    expect(axisOver(244, 244, 1).ticks).toEqual([244, 245]);
  });

  it('holds any rate, stops at 100%, and can be drawn again from its own end', () => {
    const holds = (rate: number) => {
      const { to } = rateAxis(rate);
      return to >= rate - 1e-9 && to <= 1 && rateAxis(to).to === to;
    };
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 10_000 }), (n) => holds(n / 10_000)),
      SEEDED,
    );
  });
});

it('draws a rate and its range where the scale says', () => {
  const svg = `${RangeRuler({ rate: { count: 1, of: 10, rate: 0.1, low: 0.05, high: 0.18 } })}`;
  expect(svg).toMatch(/class="span" x1="25%" x2="90%".*cx="50%".*x="100%"[^>]*>20%</);
});

describe('the history', () => {
  it('joins runs across versions, and breaks where the key or the config changed', () => {
    const svg = history([{}, { version: 'v2' }, { key: 'k2' }, { key: 'k2' }, { key: 'k2', config: 'c2' }]);
    expect(lines(svg)).toEqual([
      [10, 30],
      [50, 70],
    ]);
    expect(svg.match(/new \w+/g)).toEqual(['new key', 'new config']);
  });

  it('marks outages, discards and the baseline, and takes the line past the first two', () => {
    const outage = { headline: { ...headline(), failed_calls: 1 } };
    const svg = history(
      [{}, outage, { discarded: 'why' }, { headline: headline(NOTHING_OUT) }, {}, { headline: null }],
      '0',
    );
    expect(lines(svg)).toEqual([[10, 90]]);
    expect(svg.match(/(?<=class=")(dot|cross)[^"]*/g)).toEqual(['dot', 'dot ring', 'cross', 'dot hollow plain', 'dot']);
  });
});
