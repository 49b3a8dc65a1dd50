import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SafeThreshold } from '../../src/engine/schemas/threshold.ts';
import { fallback } from '../../src/engine/statistics/fallback.ts';
import { cutoffsFor } from '../../src/engine/threshold/cutoffs.ts';
import { findSafeThreshold } from '../../src/engine/threshold/search.ts';
import { whatIf } from '../../src/engine/what-if/what-if.ts';
import { codes, DECLINING, fraction, gate, graded, LABEL, refusalOf, times } from './builders.ts';

const right = (count, confidence, went = 'SEND') => times(count, { said: `a@${confidence}`, key: 'a', went });
const wrong = (count, confidence, went = 'SEND') => times(count, { said: `b@${confidence}`, key: 'a', went });

function search(config, cases, target = 0.05, output?, conflicts?) {
  const { setup, judgments } = graded(config, cases);
  return SafeThreshold.parse(findSafeThreshold(setup, 'r', judgments, { target, output }, conflicts));
}

it('a test that passes hands its level on, and one that fails loses it', () => {
  const passes = (...tests) => fallback(tests.map(([share, p]) => ({ share, pValue: () => p })));
  expect(passes([0, 0], [0.02, 0.02], [0, 0.01], [0.03, 0.05])).toEqual([false, true, true, true]);
  expect(passes([0.02, 0.021], [0, 0], [0.03, 0.04], [0, 0])).toEqual([false, false, false, false]);
});

describe('the search', () => {
  const run = [...right(200, 0.97), ...right(100, 0.6123456789, 'ASK'), ...wrong(40, 0.5, 'ASK')];

  it('lowers a gate as far as is safe, to a confidence of the run', () => {
    const { threshold, headline, summary, tried, assumption } = search(gate(0.8), run);
    expect([threshold, fraction(headline.silent_error_rate), tried]).toEqual([0.6123456789, '0/300', 3]);
    expect(summary).toContain('confidence is 0.6123456789 or more');
    expect(assumption).toContain('only the gate decided');
  });

  it('only holds records back when the config has no gate, those with no confidence among them', () => {
    const { threshold, headline, assumption } = search({}, [
      ...run,
      ...wrong(30, 0.7),
      ...times(5, { said: 'b', key: 'a' }),
    ]);
    expect([threshold, fraction(headline.straight_through), assumption]).toEqual([0.97, '200/375', null]);
  });

  it('gets past errors among the most confident records', () => {
    const spread = Array.from({ length: 600 }, (_, i) => right(1, (900 - i) / 1000)).flat();
    expect(search(gate(0.2), [...wrong(4, 0.99), ...spread]).threshold).toBe(0.301);
  });

  it('needs as many records as the release check does, and no more', () => {
    expect(search(gate(0.8), right(73, 0.9)).threshold).toBe(0.9);
    expect(search(gate(0.8), right(72, 0.9)).reason).toContain('at least 73 must go out, and at most 72 can');
  });

  it.each([
    [
      'a rate over the target',
      [...right(180, 0.9), ...wrong(20, 0.9)],
      /nearest is 0.9, at 10.0%.*mistakes in the key/,
    ],
    ['a rate that more records could show', [...right(97, 0.9), ...wrong(3, 0.9)], /about \d+ records go out/],
    ['no confidences', times(100, { said: 'a', key: 'a' }), /no confidence for tags/],
    ['nothing that can go out', right(100, 0.9, 'STOP'), /No record would go out/],
    ['an outage', [...right(100, 0.9), ...times(10, { failed: true, went: 'ASK' })], /model calls failed/],
  ])('gives the reason for %s', (_, cases, reason) => {
    const answer = search(gate(0.8), cases);
    expect(answer).toMatchObject({ threshold: null, headline: null, reason: expect.stringMatching(reason) });
    expect(answer.summary).toContain(answer.reason);
  });

  it('certifies nothing on a run that disagrees with the key', () => {
    expect(search(gate(0.8), run, 0.05, undefined, [{ code: 'key_changed', message: '' }]).threshold).toBeNull();
  });

  it('asks which output when several are gated', () => {
    const config = { outputs: { one: LABEL, two: LABEL }, thresholds: { auto_publish: { one: 0.5, two: 0.5 } } };
    const cases = times(100, { said: 'a@0.9;a@0.7', key: 'a;a' });
    expect(refusalOf(() => search(config, cases))).toMatchObject({
      code: 'which_output',
      detail: expect.stringContaining('one, two'),
    });
    expect(search(config, cases, 0.05, 'two').threshold).toBe(0.7);
    expect(refusalOf(() => search(config, cases, 0.05, 'tow')).detail).toContain('Did you mean "two"?');
  });

  it('leaves held what a gate that decides alone always holds', () => {
    const outputs = { one: LABEL, two: DECLINING };
    const config = { outputs, routing: { by: 'gate', map: undefined }, thresholds: { auto_publish: { one: 0.8 } } };
    const held = ['a@0.5;a', 'a@0.5;?unsure', 'a;a'].map((said) => ({ said, key: 'a;a', went: 'review' }));
    const answer = search(config, [...times(100, { said: 'a@0.9;a', key: 'a;a', went: 'auto' }), ...held]);
    expect([answer.threshold, fraction(answer.headline.straight_through)]).toEqual([0.5, '101/103']);
    expect([answer.assumption, codes(answer.warnings)]).toEqual([null, []]);
  });
});

describe('whatever the run', () => {
  const confidence = fc.constantFrom('', '@0', '@0.2', '@0.5', '@0.7', '@0.9', '@1');
  const value = (name) => fc.tuple(fc.constantFrom('', '', '-'), confidence).map(([mark, at]) => mark + name + at);
  const record = fc.record({
    said: fc.tuple(value('a'), value('b'), fc.nat(2)).map(([a, b, count]) => [a, b].slice(0, count).join(' ')),
    key: fc.constantFrom('a', 'a b'),
    went: fc.constantFrom('SEND', 'ASK', 'STOP'),
    failed: fc.constantFrom(false, false, false, true),
  });
  const runs = fc
    .tuple(
      fc.constantFrom(0, 0.7),
      fc.constantFrom('lead', 'weakest'),
      fc.array(record, { minLength: 1, maxLength: 30, size: 'max' }),
    )
    .map(([threshold, gate_uses, cases]) => graded(gate(threshold, { gate_uses, floor: 0.5 }), cases));
  const holds = (property) => fc.assert(fc.property(runs, property), { seed: 7, numRuns: 100 });

  it('a record goes out at just the thresholds up to its cutoff', () =>
    holds(({ setup, judgments }) => {
      const { cutoffs, judgeAt } = cutoffsFor(setup, judgments, setup.outputs[0]);
      for (const threshold of [0, 0.2, 0.3, 0.5, 0.7, 0.9, 1])
        expect(judgeAt(threshold).map(({ went }) => went === 'auto')).toEqual(
          cutoffs.map((cutoff) => cutoff >= threshold),
        );
    }));

  it.each(['gate', 'floor'])('each step of a %s sweep is that policy, scored alone', (kind) =>
    holds(({ setup, judgments }) => {
      const sweep = { ...(kind === 'gate' ? { gate: 'tags' } : { floor: true }), from: 0, to: 1, step: 0.1 };
      const { rows } = whatIf(setup, 'r', judgments, { sweep });
      const policies = rows.map(({ name, threshold }) => ({
        name,
        ...(kind === 'gate' ? { auto_publish: { tags: threshold } } : { floor: threshold }),
      }));
      expect(rows.map(({ threshold: _, ...row }) => row)).toEqual(whatIf(setup, 'r', judgments, { policies }).rows);
    }),
  );
});
