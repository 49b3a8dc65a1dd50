import { describe, expect, it } from 'vitest';
import { DECLINING, fraction, gate, LABEL, ORDINAL, reportOf, SET } from './builders.ts';

/** From pairs of what the run said and what the key has. */
function qualityOf(output, pairs) {
  const cases = pairs.map(([said, key]) => ({ said, key }));
  return reportOf({ outputs: { tags: output } }, cases).outputs.tags;
}

describe('output quality', () => {
  it('counts each applied value, and each unfilled slot once', () => {
    const quality = qualityOf(SET, [
      ['a b -y', 'a|b'],
      ['a x', 'a c|d'],
      ['-m', 'm'],
      ['x', ''],
    ]);
    expect(quality).toMatchObject({ type: 'set', tp: 3, fp: 2, fn: 2, f1: 0.6 });
    expect([quality.precision, quality.recall, quality.exact_match].map(fraction)).toEqual(['3/5', '3/5', '1/4']);
    const counts = Object.entries(quality.per_value).map(([value, { tp, fp, fn }]) => `${value}: ${tp} ${fp} ${fn}`);
    expect(counts).toEqual(['x: 0 2 0', 'm: 0 0 1', 'one of c, d: 0 0 1', 'a: 2 0 0', 'b: 1 0 0']);
  });

  it('lists the values with the most mistakes first', () => {
    const { per_value } = qualityOf(SET, [
      ['a', 'z'],
      ['b', 'z'],
      ['b', 'z'],
    ]);
    expect(Object.keys(per_value)).toEqual(['z', 'b', 'a']);
  });

  it('has an F1 unless nothing was stated or expected', () => {
    const f1 = (...pairs) => qualityOf(SET, pairs).f1;
    expect([f1(['', '']), f1(['x', 'a']), f1(['a x', 'a']), f1(['a', 'a b'])]).toEqual([null, 0, 2 / 3, 2 / 3]);
  });

  it('pools the sets, and leaves out failed calls and dropped duplicates', () => {
    const record = { said: 'a;a x@0.5;a', key: 'b;a;a b' };
    const cases = [
      { ...record, went: 'STOP' },
      { ...record, went: 'DROP' },
      { ...record, failed: true },
    ];
    const { overall, calibration } = reportOf({ outputs: { kind: LABEL, x: SET, y: SET } }, cases);
    expect([overall.tp, overall.fp, overall.fn, calibration.claims]).toEqual([2, 1, 1, 1]);
  });

  it('gives a label its accuracy and confusion', () => {
    const quality = qualityOf(LABEL, [
      ['a', 'a'],
      ['a', 'a'],
      ['b', 'a'],
      ['-b', 'b'],
      ['', 'b'],
    ]);
    expect([fraction(quality.accuracy), quality.lean, quality.coverage]).toEqual(['2/5', undefined, undefined]);
    expect(quality.confusion).toEqual({ a: { a: 2, b: 1 }, b: { '(no answer)': 2 } });
  });

  it('measures how far off an ordinal is, and which way', () => {
    const quality = qualityOf(ORDINAL, [
      ['2', '2'],
      ['3', '2'],
      ['3', '2'],
      ['1', '4'],
      ['9', '1'],
    ]);
    expect([fraction(quality.within_one_step), quality.mean_distance, quality.lean]).toEqual(['3/5', 5 / 4, -1 / 4]);
    expect(qualityOf(ORDINAL, [['9', '1']])).toMatchObject({ mean_distance: null, lean: null });
  });

  it('takes a decline for a miss, never for a false positive', () => {
    const answers = [
      ['a', 'a'],
      ['a', 'a'],
      ['b', 'a'],
      ['a', 'unsure'],
    ];
    const quality = qualityOf(DECLINING, [...answers, ['unsure', 'a'], ['?b', 'b'], ['unsure', 'unsure']]);
    expect(quality).toMatchObject({ tp: 2, fp: 2, fn: 3, confusion: { '(declined)': { a: 1, '(declined)': 1 } } });
    const { accuracy, coverage, needless_declines, should_have_declined } = quality;
    expect([accuracy, coverage, needless_declines, should_have_declined].map(fraction)).toEqual([
      '2/4',
      '4/7',
      '2/3',
      '1/4',
    ]);
  });
});

describe('calibration', () => {
  const calibrationOf = (config, confidences) =>
    reportOf(
      config,
      confidences.map((confidence) => ({ said: `a@${confidence}`, key: 'a' })),
    ).calibration;
  const spans = ({ buckets }) => buckets.map(({ from, to, accuracy }) => `${from}-${to}: ${accuracy.of}`);

  it('takes every stated confidence but those of inherited values and declines', () => {
    const { calibration } = reportOf({ outputs: { kind: DECLINING, tags: SET } }, [
      { said: 'a@0.9;-b@0.4 x@0.9 ^c@0.9 d', key: 'a;b c d' },
      { said: 'unsure@0.9;a@0.9', key: 'a;a|b' },
    ]);
    const average_gap = expect.closeTo((0.6 + 3 * (0.9 - 2 / 3)) / 4, 9);
    expect(calibration).toMatchObject({ claims: 4, right: 3, average_gap, thresholds: [] });
    expect(calibration.buckets).toMatchObject([
      { stated: 0.4, accuracy: { count: 1, of: 1 } },
      { stated: 0.9, accuracy: { count: 2, of: 3 } },
    ]);
  });

  it('has no gap without claims', () => {
    expect(calibrationOf({}, ['']).average_gap).toBeNull();
  });

  it('keeps up to 12 confidences apart, and then uses tenths', () => {
    const twelve = Array.from({ length: 12 }, (_, i) => (70 + i) / 100);
    expect(calibrationOf({}, twelve).buckets).toHaveLength(12);
    expect(spans(calibrationOf({}, [...twelve, 1]))).toEqual(['0.7-0.8: 10', '0.8-0.9: 2', '0.9-1: 1']);
  });

  it('uses a given width, with the mean stated in each bucket', () => {
    const calibration = calibrationOf({ calibration: { buckets: 0.3 } }, [0.3, 0.3, 0.45, 1]);
    expect(spans(calibration)).toEqual(['0.3-0.6: 3', '0.9-1: 1']);
    expect(calibration.buckets[0].stated).toBeCloseTo(0.35, 9);
  });

  it('reports on either side of each line', () => {
    const { thresholds } = reportOf(gate('own', { floor: 0.5, provisional_below: 0.8 }), [
      { said: '-x@0.4 a@0.5 b@0.8', key: 'a b', fields: { own: '0.8' } },
      { said: 'x@0.9' },
    ]).calibration;
    const rows = thresholds.map((line) => [
      line.name,
      line.output,
      line.threshold,
      ...[line.at_or_above, line.below].map(fraction),
    ]);
    expect(rows).toEqual([
      ['floor', null, 0.5, '2/3', '0/1'],
      ['provisional_below', null, 0.8, '1/2', '1/2'],
      ['gate', 'tags', 'own', '1/1', '1/2'],
    ]);
  });
});
