import { describe, expect, it } from 'vitest';
import { FINDINGS } from '../../src/engine/codes.ts';
import { describeJudgment } from '../../src/engine/findings.ts';
import { decidingConfidence } from '../../src/engine/gate.ts';
import { CLEAN, DECLINING, GOLD, gate, graded, LABEL, ORDINAL, SET, WRONG } from './builders.ts';

function judged(config, ...cases) {
  const { setup, judgments } = graded(config, cases);
  return describeJudgment(setup, judgments[0]);
}

const one = (output) => ({ outputs: { tags: output } });
const COPIES = { duplicate_of_field: 'copy_of' };
const ROUTE_ONLY = { ...GOLD, wrong_when: 'gold_route' };
const VALUES_ONLY = { ...GOLD, wrong_when: 'any_mismatch' };

describe('outcomes', () => {
  it.each([
    ['right values', {}, CLEAN, 'clean_pass'],
    ['a wrong value', {}, WRONG, 'silent_error'],
    ['a wrong value that was set aside', {}, { said: '-x' }, 'clean_pass'],
    ['either of a choice', {}, { said: 'c', key: 'b|c' }, 'clean_pass'],
    ['another route of the same class', GOLD, { gold: 'ALSO_SEND' }, 'clean_pass'],
    ['a wrong value on the right route', GOLD, { ...WRONG, gold: 'SEND' }, 'silent_error'],
    ['a wrong value where only the route counts', ROUTE_ONLY, { ...WRONG, gold: 'SEND' }, 'clean_pass'],
    ['a wrong route where only values count', VALUES_ONLY, { gold: 'STOP' }, 'clean_pass'],
    [
      'a duplicate where only values count',
      { ...VALUES_ONLY, ...COPIES },
      { gold: 'SEND', copyOf: 'z' },
      'silent_error',
    ],
    ['a review of wrong values', {}, { ...WRONG, went: 'ASK' }, 'needed_review'],
    ['a review of right values', {}, { ...CLEAN, went: 'ASK' }, 'needless_review'],
    ['a review that the key asks for', GOLD, { went: 'ASK', gold: 'ASK' }, 'needed_review'],
    ['a review of what should be blocked', GOLD, { ...WRONG, went: 'ASK', gold: 'STOP' }, 'needless_review'],
    ['a review of a duplicate', COPIES, { ...WRONG, went: 'ASK', copyOf: 'z' }, 'needless_review'],
    ['a review whose route does not count', VALUES_ONLY, { ...WRONG, went: 'ASK', gold: 'STOP' }, 'needed_review'],
    ['a right block', GOLD, { went: 'STOP', gold: 'STOP' }, 'left_out'],
    ['a dropped record that should be blocked', GOLD, { went: 'DROP', gold: 'STOP' }, 'left_out'],
    ['a dropped duplicate', COPIES, { went: 'DROP', copyOf: 'z' }, 'left_out'],
    ['a block that the key cannot judge', {}, { ...CLEAN, went: 'STOP' }, 'left_out'],
    ['a drop that the key cannot judge', {}, { went: 'DROP' }, 'left_out'],
    ['a right decline, blocked', one(DECLINING), { went: 'STOP', said: 'unsure', key: 'unsure' }, 'left_out'],
    ['a right decline, out', one(DECLINING), { said: '?a', key: 'unsure' }, 'clean_pass'],
    ['a drop where the key declines', { ...one(DECLINING), ...COPIES }, { went: 'DROP', key: 'unsure' }, 'left_out'],
  ])('%s', (_, config, record, outcome) => {
    expect(judged(config, record).outcome).toBe(outcome);
  });

  it('wants a record unless the key declines in every output that can', () => {
    const config = { outputs: { x: DECLINING, y: DECLINING, z: SET }, ...COPIES };
    const outcome = (key) => judged(config, { went: 'DROP', said: ';;', key }).outcome;
    expect(['unsure;a;', 'unsure;unsure;t'].map(outcome)).toEqual(['silent_omission', 'left_out']);
  });

  it('does not fill a slot with part of its value', () => {
    expect(judged({}, { said: 'a', key: 'ab' }).types).toEqual(['SP-WRONG', 'SP-MISSING']);
  });

  it('reads equivalents as the first of their list, on both sides', () => {
    const config = { outputs: { kind: LABEL, tags: SET }, equivalents: { tags: [['car', ' auto ', 'motor']] } };
    expect(judged(config, { said: 'a;auto -motor z', key: 'a;motor|bus z' }).faults).toEqual([]);
    expect(judged(config, { said: 'a;', key: 'a;auto motor' }).faults).toMatchObject([{ value: 'car' }]);
  });
});

describe('types and severities', () => {
  const allowed = { allowed_values: { tags: ['a', 'b'] } };
  it.each([
    [GOLD, { gold: 'STOP' }, 'SP-FORBIDDEN', 'critical'],
    [GOLD, { gold: 'ASK' }, 'SP-SHOULD-REVIEW', 'medium'],
    [GOLD, { gold: 'DROP' }, 'SP-DUPLICATE', 'low'],
    [GOLD, { ...WRONG, gold: 'SEND' }, 'SP-WRONG', 'high'],
    [allowed, { said: 'b' }, 'SP-WRONG', 'high'],
    [allowed, WRONG, 'SP-INVALID SP-WRONG', 'critical'],
    [{}, { said: '-a', key: 'a' }, 'SP-MISSING-REJECTED', 'medium'],
    [{}, { said: '-x', key: 'a' }, 'SP-MISSING', 'medium'],
    [one(LABEL), { said: 'b', key: 'a' }, 'SP-WRONG', 'high'],
    [one(LABEL), { said: 'x', key: 'a' }, 'SP-INVALID SP-WRONG', 'critical'],
    [{ ...one(LABEL), ...allowed }, { said: 'c', key: 'a' }, 'SP-INVALID SP-WRONG', 'critical'],
    [one(LABEL), { said: '-a', key: 'a' }, 'SP-MISSING-REJECTED', 'medium'],
    [one(LABEL), { key: 'a', failed: true }, 'SP-MISSING', 'medium'],
    [one(ORDINAL), { said: '1', key: '2' }, 'SP-NEAR-MISS', 'low'],
    [one(ORDINAL), { said: '4', key: '2' }, 'SP-WRONG', 'high'],
    [one(ORDINAL), { said: '9', key: '1' }, 'SP-INVALID SP-WRONG', 'critical'],
    [one({ ...ORDINAL, near_miss_steps: 2 }), { said: '4', key: '2' }, 'SP-NEAR-MISS', 'low'],
    [one({ ...ORDINAL, near_miss_steps: 0 }), { said: '3', key: '2' }, 'SP-WRONG', 'high'],
    [one(DECLINING), { said: 'a', key: 'unsure' }, 'SP-SHOULD-DECLINE', 'high'],
    [one(DECLINING), { said: 'unsure', key: 'a' }, 'SP-DECLINED', 'medium'],
    [one(DECLINING), { said: '?a', key: 'a' }, 'SP-DECLINED', 'medium'],
    [one(DECLINING), { key: 'unsure', failed: true }, 'SP-MISSING', 'medium'],
    [ROUTE_ONLY, { ...WRONG, gold: 'ASK' }, 'SP-SHOULD-REVIEW SP-WRONG', 'high'],
    [VALUES_ONLY, { ...WRONG, gold: 'STOP' }, 'SP-FORBIDDEN SP-WRONG', 'critical'],
    [{ severity: { 'SP-WRONG': 'low' } }, { said: 'x', key: 'a' }, 'SP-WRONG SP-MISSING', 'medium'],
    [one(DECLINING), { went: 'STOP', said: 'unsure', key: 'a' }, 'SO-DECLINED', 'medium'],
    [{ outputs: { x: DECLINING, y: SET } }, { went: 'STOP', said: '?a;', key: 'a;' }, 'SO-DECLINED', 'medium'],
    [{ ...one(DECLINING), ...GOLD }, { went: 'STOP', gold: 'ASK', said: '?a' }, 'SO-FALSE-BLOCK', 'medium'],
    [GOLD, { ...CLEAN, went: 'STOP', gold: 'SEND' }, 'SO-FALSE-BLOCK', 'medium'],
    [GOLD, { went: 'DROP', gold: 'ASK' }, 'SO-FALSE-DUPLICATE', 'high'],
    [COPIES, { went: 'DROP' }, 'SO-FALSE-DUPLICATE', 'high'],
  ])('%#: %j with %j is %s', (config, record, types, severity) => {
    expect(judged(config, record)).toMatchObject({ types: types.split(' '), severity });
  });

  it.each([
    ['DROP', ['SP-DUPLICATE', 'SP-WRONG-PRIMARY'], 'medium'],
    ['STOP', ['SP-DUPLICATE'], 'low'],
  ])('a copy that went out while its original went to %s', (went, types, severity) => {
    expect(judged(COPIES, { copyOf: 'r1' }, { went })).toMatchObject({ types, severity });
  });

  it.each([
    ['SEND', 'SO-PRIMARY-SUPPRESSED', 'medium'],
    ['ASK', 'SO-PRIMARY-SUPPRESSED', 'medium'],
    ['STOP', 'SO-FALSE-DUPLICATE', 'high'],
    ['DROP', 'SO-FALSE-DUPLICATE', 'high'],
  ])('an original that was dropped while its copy went to %s', (went, type, severity) => {
    expect(judged(COPIES, { went: 'DROP' }, { went, copyOf: 'r0' })).toMatchObject({ types: [type], severity });
  });

  it('gives a review no types, and still shows its faults', () => {
    expect(judged({}, { ...WRONG, went: 'ASK' })).toMatchObject({
      types: [],
      severity: null,
      faults: [{ value: 'x' }],
    });
  });

  it('explains every code, and ranks every safeguard as critical', () => {
    for (const [code, { meaning, severity }] of Object.entries(FINDINGS)) {
      expect(meaning).toMatch(/\w \w/);
      if (code.startsWith('SG')) expect(severity).toBe('critical');
    }
  });

  it('describes a record with the values at fault', () => {
    const record = { gold: 'ASK', said: 'b@0.6;x@0.9 -a@0.2 -b@0.4 -c -d@0.3', key: 'a;m a|b|c|d', traps: ['t'] };
    const fault = { output: 'tags', expected: null, set_aside: false };
    const choice = 'one of a, b, c, d';
    expect(judged({ ...GOLD, outputs: { tags: SET, kind: LABEL } }, record)).toEqual({
      id: 'r0',
      route: 'SEND',
      route_class: 'auto',
      expected_route: 'ASK',
      expected_class: 'review',
      outcome: 'silent_error',
      types: ['SP-SHOULD-REVIEW', 'SP-WRONG', 'SP-MISSING-REJECTED', 'SP-MISSING'],
      severity: 'high',
      safeguards: [],
      failed_call: false,
      traps: ['t'],
      faults: [
        { ...fault, output: 'kind', kind: 'wrong', value: 'b', expected: 'a', confidence: 0.6, types: ['SP-WRONG'] },
        { ...fault, kind: 'wrong', value: 'x', confidence: 0.9, types: ['SP-WRONG'] },
        { ...fault, kind: 'missing', value: 'm', confidence: null, types: ['SP-MISSING'] },
        { ...fault, kind: 'missing', value: choice, confidence: 0.4, set_aside: true, types: ['SP-MISSING-REJECTED'] },
      ],
    });
    expect(judged({}, { said: '-a -b@0.1', key: 'a|b' }).faults).toMatchObject([{ confidence: 0.1 }]);
    expect(judged(one(DECLINING), { key: 'unsure' }).faults).toMatchObject([{ value: '(declined)' }]);
  });
});

describe('the gate', () => {
  const weakest = gate(0.8, { gate_uses: 'weakest' });
  const two = { outputs: { x: SET, y: SET }, thresholds: { auto_publish: { x: 0.5, y: 0.9 } } };

  it.each([
    [gate(0.8), { said: 'a@0.1 b@0.8 c@0.2' }, 'pass'],
    [gate(0.8), { said: 'a@0.79 -b@0.9' }, 'fail'],
    [gate(0), { said: '-a@0.9' }, 'fail'],
    [gate(0.8), { said: 'a@0.1 b' }, 'unknown'],
    [gate(1), { said: 'a' }, 'unknown'],
    [gate(0.8), { said: 'a@0.9 b' }, 'pass'],
    [weakest, { said: 'a@0.9 b@0.7 c@0.9' }, 'fail'],
    [weakest, { said: 'a@0.9 b@0.8' }, 'pass'],
    [weakest, { said: 'a@0.9 b' }, 'unknown'],
    [weakest, { said: 'a@0.7 b' }, 'fail'],
    [gate('own'), { said: 'a@0.6', fields: { own: '0.6' } }, 'pass'],
    [gate('own'), { said: 'a@0.6', fields: { own: '0.7' } }, 'fail'],
    [gate('own'), { said: 'a@0.6' }, 'unknown'],
    [gate('constructor'), { said: 'a@1' }, 'pass'],
    [gate('own'), { said: '' }, 'fail'],
    [two, { said: 'a;b@0.8', key: ';' }, 'fail'],
    [two, { said: 'a;b@0.9', key: ';' }, 'unknown'],
    [{ ...one(DECLINING), ...gate(0.5) }, { said: 'unsure@0.9' }, 'fail'],
  ])('%#: %j with %j gives %s', (config, record, answer) => {
    expect(graded(config, [record]).judgments[0].gate).toBe(answer);
  });

  it.each([
    [{}, { said: 'a@0.2 -b@0.7 c' }, 0.7],
    [{}, { said: 'a@0' }, 0],
    [{}, { said: 'a' }, null],
    [gate(0.8), { said: 'a@0.2 -b@0.7' }, 0.2],
    [gate(0.8), { said: 'a@0' }, 0],
    [gate(0.8), { said: 'a' }, null],
    [two, { said: 'a@0.7;b@0.95', key: ';' }, 0.95],
    [two, { said: 'a@0.4;b@0.95', key: ';' }, 0.4],
  ])('%#: under %j, %j was decided at %s', (config, record, confidence) => {
    const { setup, judgments } = graded(config, [record]);
    expect(decidingConfidence(setup.thresholds, judgments[0])).toBe(confidence);
  });
});

describe('safeguards', () => {
  const floor = { thresholds: { floor: 0.5 } };
  it.each([
    [gate(0.8), { said: 'a@0.7' }, ['SG-GATE']],
    [gate(0.8), { said: 'a' }, []],
    [floor, { said: 'a@0.49 b@0.9' }, ['SG-FLOOR']],
    [floor, { said: 'a@0.5 -b@0.1 c' }, []],
    [{ ...floor, ...one(LABEL) }, { said: 'a@0.1' }, []],
    [{}, { failed: true }, ['SG-FAILED-CALL']],
    [gate(0.8, { floor: 0.5 }), { went: 'ASK', said: 'a@0.1', failed: true }, []],
  ])('%#: %j with %j', (config, record, safeguards) => {
    expect(judged(config, record).safeguards).toEqual(safeguards);
  });

  it('sit beside the silent error rate, never inside it', () => {
    expect(judged(gate(0.8), { said: 'a@0.7', key: 'a' })).toMatchObject({ outcome: 'clean_pass', severity: null });
  });
});
