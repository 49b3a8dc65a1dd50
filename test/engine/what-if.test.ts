import { describe, expect, it } from 'vitest';
import { whatIf } from '../../src/engine/what-if/what-if.ts';
import { LIMITS } from '../../src/limits.ts';
import { CLEAN, codes, fraction, GOLD, gate, graded, LABEL, refusalOf, SET, times, WRONG } from './builders.ts';

function ask(config, cases, question) {
  const { setup, judgments } = graded(config, cases);
  return whatIf(setup, 'run', judgments, question);
}

const tried = (config, cases, policy) => ask(config, cases, { policies: [{ name: 'p', ...policy }] });
const rowOf = (config, cases, policy) => tried(config, cases, policy).rows[0];
const at = (confidence, more = {}) => ({ said: `a@${confidence}`, key: 'a', ...more });
const ASK = { went: 'ASK' };

it('says so when a run has no fields for a condition to test', () => {
  const config = { outputs: { kind: LABEL }, routing: { by: 'all_auto' } };
  const policy = { hold_if: [{ field: 'desk', equals: 'north' }] };
  const refusal = refusalOf(() => tried(config, [{ said: 'a', key: 'a', went: 'auto' }], policy));
  expect(refusal.detail).toContain('"desk". The run kept nothing but its outputs.');
});

describe('hold rules', () => {
  const config = { outputs: { kind: LABEL, tags: SET }, equivalents: { tags: [['car', 'auto']] } };
  const fields = { score: '0.50', code: '007', vip: 'TRUE', desks: ['north', 'south'] };
  const record = { said: 'b;car@0.9 -low@0.4 rule', key: 'b;', fields };

  it.each([
    [{ output: 'tags' }, 1],
    [{ output: 'tags', value: 'auto' }, 1],
    [{ output: 'tags', value: 'b' }, 0],
    [{ output: '*', values: ['x', 'b'] }, 1],
    [{ output: 'tags', value: 'low', applied: false }, 1],
    [{ output: 'tags', value: 'low', applied: true }, 0],
    [{ output: 'tags', applied: false, confidence_at_least: 0.4 }, 1],
    [{ output: 'tags', applied: false, confidence_at_least: 0.9 }, 0],
    [{ output: 'tags', value: 'rule', confidence_at_least: 0 }, 0],
    [{ output: 'tags', confidence_below: 0.41 }, 1],
    [{ output: 'tags', confidence_below: 0.4 }, 0],
    [{ field: 'score', equals: 0.5 }, 1],
    [{ field: 'score', below: 0.51 }, 1],
    [{ field: 'score', below: 0.5 }, 0],
    [{ field: 'score', at_least: 0.5 }, 1],
    [{ field: 'score', at_least: 0.51 }, 0],
    [{ field: 'code', equals: '7' }, 0],
    [{ field: 'vip', equals: true }, 1],
    [{ field: 'vip', equals: 'true' }, 1],
    [{ field: 'desks', in: ['east', 'south'] }, 1],
    [{ field: 'route', equals: 'SEND' }, 1],
    [{ field: 'id', equals: 'r0' }, 1],
    [{ output: 'tags', field: 'code', equals: 8 }, 0],
    [
      {
        all: [
          { output: 'tags', value: 'car' },
          { field: 'code', equals: 7 },
        ],
      },
      1,
    ],
    [
      {
        all: [
          { output: 'tags', value: 'car' },
          { field: 'code', equals: 8 },
        ],
      },
      0,
    ],
  ])('%j holds %i', (condition, held) => {
    expect(rowOf(config, [record], { hold_if: [condition] }).held).toBe(held);
  });

  it('shows the price beside the gain, exactly', () => {
    const cases = [WRONG, WRONG, CLEAN, {}, { ...WRONG, went: 'STOP' }, ASK];
    const hold_if = ['x', 'a'].map((value) => ({ output: 'tags', value }));
    const answer = tried({}, cases, { hold_if });
    expect(answer).toMatchObject({ run: 'run', target: null, chosen: null, gate_check: null, warnings: [] });
    expect(answer.as_run).toMatchObject({
      name: 'As run',
      held: 0,
      headline: { silent_error_rate: { count: 2, of: 4 } },
    });
    expect(answer.rows[0]).toMatchObject({
      headline: { silent_error_rate: { count: 0, of: 1 }, review_precision: { count: 2, of: 4 }, needless_reviews: 2 },
      overall: { tp: 1, fp: 3, fn: 0 },
      exact: true,
      assumption: null,
      held: 3,
      released: 0,
      paired: { silent_errors: { fixed: 2, broke: 0 }, needless_reviews: { fixed: 0, broke: 1 } },
      needs_replay: [],
    });
    expect(answer.rows[0]).not.toHaveProperty('certified');
    expect(answer.notes).toEqual([
      { code: 'confirm_with_fresh_run', message: expect.stringContaining('fresh run') },
      { code: 'range_covers_chance', message: expect.stringContaining('chance alone') },
    ]);
  });
});

describe('a condition on a field that is stored apart', () => {
  const config = { outputs: { kind: { ...LABEL, confidence_field: 'sure', decline: { field: 'unsure' } } } };
  const cases = [
    { said: 'a@0.9', key: 'a' },
    { said: 'b@0.6', key: 'b' },
    { said: 'b', key: 'b', failed: true },
    { said: '?a', key: 'a' },
  ];

  it.each([
    [{ field: 'scored', equals: false }, 1],
    [{ field: 'error', equals: false }, 3],
    [{ field: 'kind', equals: 'b' }, 2],
    [{ field: 'sure', below: 0.8 }, 1],
    [{ field: 'unsure', equals: true }, 1],
  ])('%j holds %i', (condition, held) => {
    expect(rowOf(config, cases, { hold_if: [condition] }).held).toBe(held);
  });
});

describe('gates', () => {
  const marked = { ...gate(0.8), whatif: { movable_field: 'by', movable_values: ['gate'] } };
  const to = (tags) => ({ auto_publish: { tags } });
  const cap = { auto_publish_cap: { tags: 0.7 } };

  it.each([
    ['holds what now fails', gate(0.8), at(0.8), to(0.9), [1, 0, 0]],
    ['releases what now passes', gate(0.8), at(0.7, ASK), to(0.7), [0, 1, 0]],
    ['keeps what still fails', gate(0.8), at(0.6, ASK), to(0.7), [0, 0, 0]],
    ['keeps what another rule held', gate(0.8), at(0.9, ASK), to(0.7), [0, 0, 0]],
    ['keeps what went out in spite of the gate', gate(0.8), at(0.6), to(0.7), [0, 0, 1]],
    ['judges safeguards at its own threshold', gate(0.8), at(0.6), to(0.6), [0, 0, 0]],
    ['never moves a block', gate(0.8), at(0.7, { went: 'STOP' }), to(0.7), [0, 0, 0]],
    ['never moves a failed call', gate(0.8), at(0.7, { ...ASK, failed: true }), to(0.7), [0, 0, 0]],
    ['moves a marked record', marked, at(0.8, { fields: { by: ['gate', 'x'] } }), to(0.9), [1, 0, 0]],
    ['leaves an unmarked one', marked, at(0.8, { fields: { by: 'rule' } }), to(0.9), [0, 0, 1]],
    ["caps a record's own", gate('own'), at(0.7, { ...ASK, fields: { own: '0.9' } }), cap, [0, 1, 0]],
    ['never raises one by a cap', gate('own'), at(0.6, { fields: { own: '0.5' } }), cap, [0, 0, 0]],
    ['leaves a record whose gate was unknown', gate('own'), at(0.7, ASK), cap, [0, 0, 0]],
    ['holds after releasing', gate(0.8), at(0.7, ASK), { ...to(0.7), hold_if: [{ output: '*' }] }, [0, 0, 0]],
  ])('%s', (_, config, record, policy, expected) => {
    const { held, released, headline, exact, assumption } = rowOf(config, [record], policy);
    expect([held, released, headline.safeguard_failures]).toEqual(expected);
    expect([exact, assumption]).toEqual([false, expect.stringContaining('Assumes')]);
    expect(headline.straight_through.count).toBe((record.went ? 0 : 1) - held + released);
  });

  it.each([
    [[at(0.8), at(0.7, ASK), at(0.9, { went: 'STOP' })], 2, 2, []],
    [[at(0.8), at(0.9, ASK), at(0.1)], 3, 1, ['1 of the 3']],
    [[at(0.1)], 1, 0, ['0 of the 1 movable record.']],
  ])('says how many movable records the configured gate reproduces (%#)', (cases, movable, reproduced, doubts) => {
    const { gate_check, warnings } = ask(gate(0.8), cases, { sweep: { gate: 'tags' } });
    expect(gate_check).toEqual({ movable, reproduced });
    expect(warnings).toEqual(
      doubts.map((words) => ({ code: 'gate_not_reproduced', message: expect.stringContaining(words) })),
    );
  });

  it.each([
    ['every call failed', gate(0.8), { failed: true }, 'had a failed call'],
    ['every record was dropped', gate(0.8), { went: 'STOP' }, 'was dropped'],
    ['the mark is not to blame', marked, { failed: true }, 'had a failed call'],
    ['no record is marked', marked, { fields: { by: 'rule' } }, 'Check the mark'],
  ])('says why no record is movable when %s', (_, config, record, cause) => {
    const { message } = ask(config, [at(0.9, record)], { sweep: { gate: 'tags' } }).warnings.at(-1);
    expect(message).toContain(cause);
    expect(message).not.toMatch(/0 of|Check the thresholds/);
  });

  it("does not take one output's gate for another's", () => {
    const config = { ...gate(0.8), outputs: { kind: SET, tags: SET } };
    const refusal = refusalOf(() => ask(config, [{ said: ';', key: ';' }], { sweep: { gate: 'kind' } }));
    expect(refusal.code).toBe('no_gate');
  });

  it('checks the gate once any row rests on it', () => {
    const check = (...policies) => ask(gate(0.8), [at(0.8)], { policies: [{ name: 'holds' }, ...policies] }).gate_check;
    expect([check(), check({ name: 'moves', ...to(0.9) })]).toEqual([null, { movable: 1, reproduced: 1 }]);
  });
});

describe('the floor', () => {
  const config = { outputs: { kind: LABEL, tags: SET }, thresholds: { floor: 0.5 } };
  const record = { said: 'a@0.1;-a@0.3 -b@0.4 -c@0.5 d@0.6 e@0.7 f -g', key: 'a;a b c d e f g' };

  it('sets values aside and applies them, but not those set aside for another reason', () => {
    const { rows, gate_check } = ask(config, [record], { sweep: { floor: true, from: 0.3, to: 0.8, step: 0.1 } });
    expect(rows.map(({ overall }) => `${overall.tp} ${overall.fn}`)).toEqual([
      '5 2',
      '4 3',
      '3 4',
      '3 4',
      '2 5',
      '1 6',
    ]);
    expect([rows[0].name, rows[0].exact, gate_check]).toEqual(['Floor 0.30', false, null]);
  });

  it('applies nothing when the config has no floor', () => {
    expect(rowOf({}, [{ said: '-a@0.4', key: 'a' }], { floor: 0.1 }).overall.tp).toBe(0);
  });

  it('leaves labels alone, and judges the sets anew', () => {
    const cases = [{ said: 'a@0.1;x@0.6', key: 'a;' }];
    expect(fraction(rowOf(config, cases, { floor: 0.7 }).headline.silent_error_rate)).toBe('0/1');
  });

  it('moves a record through the gate, and lists for replay one that it cannot move', () => {
    const stopped = (confidence) => at(confidence, { went: 'STOP' });
    const cases = [at(0.6), stopped(0.6), stopped(0.9), at(0.6, { went: 'DROP' })];
    const row = rowOf(gate(0.5), cases, { floor: 0.7 });
    expect(row).toMatchObject({
      held: 1,
      needs_replay: ['r1', 'r3'],
      needs_replay_count: 2,
      overall: { tp: 1, fn: 2 },
    });
    const many = rowOf({}, times(LIMITS.reportRows + 1, stopped(0.6)), { floor: 0.7 });
    expect([many.needs_replay.length, many.needs_replay_count]).toEqual([LIMITS.reportRows, LIMITS.reportRows + 1]);
  });

  it("judges safeguards at the policy's floor, or else at the config's", () => {
    const policies = [{ name: 'lower', floor: 0.3 }, { name: 'same' }];
    const { rows } = ask({ thresholds: { floor: 0.5 } }, [at(0.4)], { policies });
    expect(rows.map((row) => row.headline.safeguard_failures)).toEqual([0, 1]);
  });

  it('forgets one policy before the next', () => {
    const cases = [{ said: 'a@0.1;x@0.6', key: 'a;', went: 'STOP' }];
    const { rows } = ask(config, cases, {
      policies: [
        { name: 'high', floor: 0.7 },
        { name: 'same', floor: 0.5 },
      ],
    });
    expect(rows.map((row) => [row.overall.fp, row.needs_replay])).toEqual([
      [0, ['r0']],
      [1, []],
    ]);
  });
});

describe('sweeps', () => {
  const sweep = (settings) => ask(gate(0.5), [at(0.85)], { sweep: { gate: 'tags', ...settings } });

  it('take rounded steps', () => {
    const { rows, chosen, as_run } = sweep({});
    expect(rows.map((row) => row.threshold)).toEqual([0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9, 0.95, 1]);
    expect(rows.slice(7, 9).map(({ name, held }) => [name, held])).toEqual([
      ['tags gate 0.85', 0],
      ['tags gate 0.90', 1],
    ]);
    expect([chosen, as_run.p_value]).toEqual([null, undefined]);
    expect(sweep({ from: 0.125, to: 0.125 }).rows).toMatchObject([{ name: 'tags gate 0.125' }]);
    expect(sweep({ from: 0, step: 0.01 }).rows).toHaveLength(LIMITS.whatIfRows);
  });

  it.each([
    [{ floor: true }, 'bad_sweep', 'either "gate"'],
    [{ gate: undefined }, 'bad_sweep', 'either "gate"'],
    [{ from: 0.9, to: 0.8 }, 'bad_sweep', 'from 0.9 to 0.8'],
    [{ gate: 'tag' }, 'unknown_output', 'Did you mean "tags"?'],
    [{ from: 0, to: 0.101, step: 0.001 }, 'too_many_rows', '102 steps'],
  ])('refuse %j', (settings, code, words) => {
    expect(refusalOf(() => sweep(settings))).toEqual({ status: 422, code, detail: expect.stringContaining(words) });
  });
});

describe('certifying', () => {
  const sweep = { gate: 'tags', from: 0.6, to: 1, step: 0.1 };
  const cases = [...times(20, at(0.9)), ...times(5, at(0.8)), ...times(9, { said: 'x@0.6' })];
  const certified = (rows) => rows.map((row) => row.certified);

  it('chooses the certified row with the most out, at the strictest threshold', () => {
    const { as_run, rows, chosen, target } = ask(gate(0.6), cases, { sweep, target: 0.2 });
    expect(rows.slice(1).map((row) => row.p_value)).toEqual(
      [25, 25, 20, 0].map((out) => expect.closeTo(0.8 ** out, 9)),
    );
    expect([certified(rows), chosen, target]).toEqual([[false, true, true, true, false], 'tags gate 0.80', 0.2]);
    expect([as_run.p_value, as_run.certified]).toEqual([rows[0].p_value, undefined]);
  });

  it('pays for every policy tried, and takes the first of equals', () => {
    const holdAll = (name) => ({ name, hold_if: [{ output: '*' }] });
    const answer = (...policies) => ask({}, times(18, CLEAN), { policies, target: 0.2 });
    expect(answer({ name: 'same' })).toMatchObject({ chosen: 'As run', rows: [{ certified: true }] });
    expect(answer(holdAll('a'), holdAll('b'))).toMatchObject({ chosen: null, as_run: { certified: false } });
  });

  it('agrees with the release check: the whole range is under the target, and there was no outage', () => {
    const question = { sweep: { gate: 'tags', from: 0.5, to: 0.5 }, target: 0.05 };
    const down = ask(gate(0.5), [...times(73, at(1)), ...times(4, { ...ASK, failed: true })], question);
    expect(certified([60, 73].map((out) => ask(gate(0.5), times(out, at(1)), question).rows[0]))).toEqual([
      false,
      true,
    ]);
    expect([down.chosen, codes(down.warnings)]).toEqual([null, ['outage']]);
  });
});

describe('a doubtful policy', () => {
  const config = { ...GOLD, outputs: { kind: LABEL, tags: { ...SET, key_field: 'want' } }, input_field: 'text' };
  const record = { gold: 'SEND', said: 'a;b', key: 'a;b' };
  const cases = [
    { ...record, fields: { score: ['1', 'n/a'] } },
    { ...record, fields: { score: '2', golden: '1' } },
  ];
  const holding = (...hold_if) => ({ hold_if });

  it.each([
    [{ name: 'As run' }, 'bad_policy', 'another row has this name'],
    [{ auto_publish: { tags: 0.5 } }, 'no_gate', 'thresholds.auto_publish'],
    [{ auto_publish_cap: { tag: 0.5 } }, 'unknown_output', 'Did you mean "tags"? The outputs are kind, tags.'],
    [holding({ all: [{ output: 'knd' }] }), 'unknown_output', 'Policy "p": there is no output "knd"'],
    [holding({}), 'bad_policy', 'a condition is empty'],
    ...['value', 'values', 'applied', 'confidence_at_least', 'confidence_below'].map((clause) => [
      holding({ [clause]: 1 }),
      'bad_policy',
      `${clause} needs an output`,
    ]),
    [holding({ output: 'tags', value: 'a', values: ['b'] }), 'bad_policy', 'not both'],
    [holding({ field: 'score' }), 'bad_policy', 'exactly one of equals, in, below, at_least'],
    [holding({ field: 'score', below: 1, at_least: 0 }), 'bad_policy', 'exactly one of'],
    [holding({ output: 'tags', equals: 1 }), 'bad_policy', 'exactly one of'],
    [holding({ field: 'gold', equals: 'ASK' }), 'policy_reads_key', 'reads gold as part of the key'],
    [holding({ field: 'text', at_least: 1 }), 'policy_reads_key', 'send it in the run under another name too'],
    [holding({ field: 'want.0', equals: 'a' }), 'policy_reads_key', 'want.0'],
    [holding({ field: 'tags', equals: 'a' }), 'unknown_field', 'Test an output with "output"'],
    [
      holding({ field: 'scor', equals: 1 }),
      'unknown_field',
      'Did you mean "score"? The fields are score, golden, route.',
    ],
    [holding({ field: 'score', below: 1 }), 'field_not_a_number', 'not a number in r0.'],
    [holding({ field: 'score', at_least: 1 }), 'field_not_a_number', 'r0'],
    [holding(...times(LIMITS.conditions + 1, { output: '*' })), 'too_many_conditions', 'at most 50'],
  ])('is refused (%#)', (policy, code, words) => {
    const refusal = refusalOf(() => tried(config, cases, policy));
    expect(refusal).toEqual({ status: 422, code, detail: expect.stringContaining(words) });
    expect(refusal.detail).toMatch(/^The what-if was refused/);
  });

  it('is not one at the limit, nor one whose field only looks like a key field', () => {
    expect(rowOf(config, cases, holding(...times(LIMITS.conditions, { field: 'golden', at_least: 1 }))).held).toBe(1);
    const shared = { groups: { given: { field: 'desk' }, seen: { field: 'desk', from: 'predictions' } } };
    expect(rowOf(shared, [{ fields: { desk: 'a' } }], holding({ field: 'desk', equals: 'a' })).held).toBe(1);
  });

  it.each([
    [{}, 'Send either'],
    [{ policies: [{ name: 'p' }], sweep: { floor: true } }, 'Send either'],
    [{ policies: [{ name: 'p' }, { name: 'p' }] }, 'has this name'],
  ])('is refused in %j', (question, words) => {
    const detail = expect.stringContaining(words);
    expect(refusalOf(() => ask(config, cases, question))).toEqual({ status: 422, code: 'bad_policy', detail });
  });

  it('gets a warning for a value that no record states, and for moving nothing', () => {
    expect(tried(config, cases, holding({ output: 'kind', value: 'b' })).warnings).toEqual([
      { code: 'value_never_stated', message: expect.stringContaining('"b" for kind') },
      { code: 'policy_moves_nothing', message: expect.stringContaining('"p"') },
    ]);
    expect(tried(config, cases, holding({ output: '*', value: 'b' })).warnings).toEqual([]);
    const swap = { auto_publish: { tags: 0.7 }, ...holding({ output: 'tags', confidence_at_least: 0.9 }) };
    expect(tried(gate(0.8), [at(0.9), at(0.7, ASK)], swap).warnings).toEqual([]);
  });
});
