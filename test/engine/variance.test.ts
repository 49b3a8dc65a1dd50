import { describe, expect, it } from 'vitest';
import { traceRun, varianceOf } from '../../src/engine/variance.ts';
import { LIMITS } from '../../src/limits.ts';
import { graded, times, WRONG } from './builders.ts';

const FINE = {};
const HELD = { went: 'ASK' };
const DROPPED = { went: 'DROP' };

describe('variance', () => {
  function variance(...runs) {
    const all = runs.map((cases) => graded({}, cases));
    const traces = all.map(({ setup, judgments }, i) => traceRun(setup, 'abc'[i], JSON.stringify(runs[i]), judgments));
    return varianceOf(all[0].setup, all[0].key, traces);
  }

  it('gives the spread of each rate, and never adds runs together', () => {
    const figures = variance([FINE, FINE, HELD, HELD], [WRONG, HELD, FINE, HELD], [HELD, HELD, HELD, HELD]);
    expect(figures.metrics.silent_error_rate).toEqual({
      mean: 0.25,
      sd: Math.sqrt(0.125),
      min: 0,
      max: 0.5,
      spread: 0.5,
    });
    expect(figures).toMatchObject({ runs: ['a', 'b', 'c'], distinct_records_out: 3, warnings: [] });
    expect(figures.metrics.block_precision).toBeNull();
  });

  it.each([
    [
      'the highest rate',
      [
        [FINE, FINE],
        [WRONG, FINE],
        [FINE, HELD],
      ],
      'b',
    ],
    [
      'then the wider range',
      [
        [FINE, FINE],
        [FINE, HELD],
        [FINE, FINE],
      ],
      'b',
    ],
    [
      'which is not the higher sum of its ends',
      [
        [WRONG, WRONG],
        [WRONG, HELD],
      ],
      'b',
    ],
    ['and a run with a rate before one without', [[HELD], [FINE], [HELD]], 'b'],
  ])('quotes %s', (_, runs, worst) => {
    expect(variance(...runs).worst.run).toBe(worst);
  });

  it('lists the records whose class or outcome flips, silent errors first', () => {
    const figures = variance(
      [{ went: 'STOP' }, { said: '-a@0.4' }, FINE, WRONG],
      [DROPPED, WRONG, { went: 'ALSO_SEND' }, WRONG],
    );
    expect([figures.unstable_count, figures.unstable.map(({ id }) => id)]).toEqual([2, ['r1', 'r0']]);
    expect(figures.unstable[0].runs).toEqual([
      { run: 'a', route: 'SEND', route_class: 'auto', outcome: 'clean_pass', confidence: 0.4 },
      { run: 'b', route: 'SEND', route_class: 'auto', outcome: 'silent_error', confidence: null },
    ]);
  });

  it('counts every flip, and lists up to the limit', () => {
    const { unstable, unstable_count } = variance(
      times(LIMITS.reportRows + 1, FINE),
      times(LIMITS.reportRows + 1, HELD),
    );
    expect([unstable.length, unstable_count]).toEqual([LIMITS.reportRows, LIMITS.reportRows + 1]);
  });

  it('warns of identical runs and outages', () => {
    expect(variance([FINE], [{ failed: true }], [FINE]).warnings).toEqual([
      { code: 'identical_runs', message: expect.stringContaining('Runs a, c have') },
      { code: 'outage', message: expect.stringContaining('Run b is') },
    ]);
  });
});
