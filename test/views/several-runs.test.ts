import { describe, expect, it } from 'vitest';
import { CAVEAT } from '../../src/engine/report/report.ts';
import { renderComparison } from '../../src/views/comparison.ts';
import { renderVariance } from '../../src/views/variance.ts';
import { CLEAN, times, WRONG } from '../engine/builders.ts';
import { comparisonOf, flat, NOTHING_OUT, varianceOver } from './results.ts';

const FLAWED = [...times(6, WRONG), ...times(14, CLEAN)];
const FLAWLESS = times(20, CLEAN);

describe.each(['text', 'markdown'] as const)('as %s', (format) => {
  it('a comparison gives its verdict, both rates and the records that moved', () => {
    const text = flat(renderComparison(comparisonOf({}, FLAWED, FLAWLESS), format));
    expect(text).toContain('Run new against run old: better');
    expect(text).toMatch(/Silent error rate\W+30\.0%\W+6 of 20\D+14\.5-51\.9%\W+0\.0%\W+0 of 20\D+0\.0-16\.1%/);
    expect(text).toMatch(/Silent errors\W+6\W+0\W+better/);
    expect(text).toContain('Fixed silent errors: r0, r1, r2, r3, r4, r5');
    expect(text).toMatch(/-30\.0 points\W+unknown/);
    expect(text).toContain(CAVEAT);
    expect(text).not.toContain('should stop');
  });

  it('a comparison says why a release should stop', () => {
    const text = flat(renderComparison(comparisonOf({}, FLAWLESS, FLAWED), format));
    expect(text).toMatch(/Run new is worse than run old.*Why a release should stop\W+The verdict is "worse"/);
    expect(text).toContain('New silent errors: r0');
  });

  it('a variance quotes the worst run, and shows the spread and each flip', () => {
    const runs = { a: FLAWED, b: FLAWED.with(0, { ...WRONG, said: 'x@0.7', went: 'ASK' }) };
    const text = flat(renderVariance(varianceOver(runs, [{ name: 'c', reason: 'discarded' }]), format));
    expect(text).toContain('worst run, a. Silent error rate: 30.0% (6 of 20, range 14.5-51.9%)');
    expect(text).toMatch(/Straight-through\W+97\.5%\W+95\.0%\W+100\.0%\W+5\.0 points\W+3\.5 points/);
    expect(text).toMatch(/r0\W+A silent error in 1 of 2 runs/);
    expect(text).toContain('ASK, needed review: b (confidence 0.70)');
    expect(text).toContain('c: discarded');
    expect(text).toContain(CAVEAT);
  });

  it('neither makes up a figure when nothing went out', () => {
    const comparison = renderComparison(comparisonOf({}, NOTHING_OUT, NOTHING_OUT), format);
    const variance = renderVariance(varianceOver({ a: NOTHING_OUT, b: NOTHING_OUT }), format);
    for (const text of [comparison, variance]) {
      expect(flat(text)).toMatch(/Silent error rate\W+nothing to measure/);
      expect(flat(text)).toMatch(/Block precision\W+not measured\. \w/);
      expect(text).not.toMatch(/null|undefined|NaN/);
    }
  });
});
