import { describe, expect, it } from 'vitest';
import { KeyGaps } from '../../src/engine/keys/key-gaps.ts';
import { standingRulings } from '../../src/engine/keys/rulings.ts';
import { LIMITS } from '../../src/limits.ts';
import { DECLINING, graded, LABEL, refusalOf, SET, setupFor, times } from './builders.ts';

const on = (value, ruling, more = {}) => ({ id: 'r0', output: 'tags', value, ruling, ...more });
const CARS = { equivalents: { tags: [['car', 'auto']] } };

describe('key gaps', () => {
  function gapsIn(config, runs, rulings = []) {
    const setup = setupFor(config);
    const gaps = new KeyGaps(setup, standingRulings(setup, rulings));
    for (const cases of runs) gaps.addRun(graded(config, cases).judgments);
    return gaps.list();
  }

  it('lists those stated in every run first', () => {
    const gap = { id: 'r0', output: 'tags', clears_silent_error: false, ruling: null, expected: ['k'] };
    expect(gapsIn({}, [[{ went: 'ASK', said: 'a k z', key: 'k' }], [{ said: 'k -z', key: 'k' }]])).toMatchObject([
      { ...gap, value: 'z', stated_in: 2, applied_in: 1, every_run: true },
      { ...gap, value: 'a', stated_in: 1, applied_in: 1, every_run: false },
    ]);
  });

  it('then lists the most confident, by the mean of its runs', () => {
    const runs = [
      ['b@0.9', 'b@0.6', 'b@0.99', 'b'],
      ['b@0.5', 'b@0.9', 'a', 'b'],
    ];
    const gaps = gapsIn(
      { outputs: { kind: LABEL } },
      runs.map((run) => run.map((said) => ({ said, key: 'a' }))),
    );
    expect(gaps.map(({ id, confidence }) => [id, confidence])).toEqual([
      ['r1', 0.75],
      ['r0', 0.7],
      ['r3', null],
      ['r2', 0.99],
    ]);
  });

  it('offers a label where the key declines, and never a decline or a missing label', () => {
    const cases = [
      { said: 'b', key: 'unsure' },
      { said: 'unsure', key: 'a' },
      { said: '', key: 'a' },
    ];
    expect(gapsIn({ outputs: { kind: DECLINING } }, [cases])).toMatchObject([
      { id: 'r0', expected: 'unsure', accept: { ruling: 'set', value: 'b' } },
    ]);
  });

  it('offers a label that the key never uses, unless the config lists the labels without it', () => {
    const runs = [[{ said: 'new', key: 'a' }]];
    expect(gapsIn({ outputs: { kind: { type: 'label' } } }, runs)).toMatchObject([
      { accept: { ruling: 'set', value: 'new' }, clears_silent_error: true },
    ]);
    expect(gapsIn({ outputs: { kind: LABEL } }, runs)).toEqual([]);
  });

  it('leaves out inherited and unknown values, failed calls and dropped duplicates', () => {
    const config = { outputs: { kind: LABEL, tags: SET }, allowed_values: { tags: ['a', 'b'] } };
    const record = { said: 'b;a', key: 'a;' };
    const cases = [
      { ...record, said: 'x;^a b x' },
      { ...record, failed: true },
      { ...record, went: 'DROP' },
    ];
    expect(gapsIn(config, [cases])).toMatchObject([{ id: 'r0', output: 'tags', value: 'b' }]);
  });

  it('says whether adding the applied ones would clear a silent error, and lists those first', () => {
    const gaps = gapsIn({}, [
      [
        { said: 'x', key: 'm' },
        { said: '-a k y z', key: 'k' },
      ],
    ]);
    const rows = gaps.map((gap) => `${gap.id} ${gap.value} ${gap.clears_silent_error}`);
    expect(rows).toEqual(['r1 y true', 'r1 z true', 'r0 x false', 'r1 a false']);
  });

  it('orders the rest by id, output and value, whichever run stated them', () => {
    const runs = [
      [';', '-a;'],
      [';-b', ';'],
      [';-a', ';'],
      ['-z;', ';'],
    ];
    const gaps = gapsIn(
      { outputs: { x: SET, y: SET } },
      runs.map((run) => run.map((said) => ({ said, key: ';' }))),
    );
    expect(gaps.map((gap) => `${gap.id} ${gap.output} ${gap.value}`)).toEqual(['r0 x z', 'r0 y a', 'r0 y b', 'r1 x a']);
  });

  it('does not list a rejected value again, under any of its names', () => {
    const rulings = [
      on('auto', 'reject'),
      on('p', 'reject'),
      on('p', 'pending'),
      on('p', 'reject', { output: 'gone' }),
    ];
    expect(gapsIn(CARS, [[{ said: 'car p' }]], rulings)).toMatchObject([
      { value: 'p', ruling: 'pending', clears_silent_error: false },
    ]);
  });

  it('refuses more than the limit', () => {
    const said = Array.from({ length: 200 }, (_, i) => `-${100 + i}`).join(' ');
    const { setup, judgments } = graded({}, times(LIMITS.keyGaps / 200, { said }));
    const gaps = new KeyGaps(setup, new Map());
    gaps.addRun(judgments);
    const refusal = refusalOf(() => gaps.addRun(graded({}, [{ said: 'one-more' }]).judgments));
    expect(refusal).toEqual({ status: 422, code: 'too_many_gaps', detail: expect.stringContaining('allowed_values') });
  });
});
