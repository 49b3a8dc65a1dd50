import { expect } from 'vitest';
import { alwaysNoted, counted, refused, warned } from '../checks.ts';
import { at, GATE, given, keyOf, plain, runOf, runWith, times } from '../scene.ts';

const ask = (scene, question) => scene.send('POST', '/runs/r/what-if', question);
const tryPolicy = (scene, policy) => ask(scene, { policies: [{ name: 'P', ...policy }] });
const hold = (condition, changes = {}) => tryPolicy(plain.run(runWith(changes)), { hold_if: [condition] });
const holdValue = (value) => hold({ output: 'topics', value });
const moveGate = (topics, ...changes) => tryPolicy(given(GATE).run(runWith(...changes)), { auto_publish: { topics } });
const sweep = (sweep, changes = {}) => ask(given(GATE).run(runWith(changes)), { sweep: { gate: 'topics', ...sweep } });
const row = (figures) => ({ rows: [figures] });

const sixtyRight = given({}, keyOf(60)).run(runOf('o'.repeat(60)));
const triesOf = (count) =>
  ask(sixtyRight, {
    target: 0.065,
    policies: times(count, (i) => ({ name: `P${i}`, hold_if: [{ field: 'id', equals: 'R0' }] })),
  });
const suggest = (pattern, key = keyOf(pattern.length)) => given({}, key).run(runOf(pattern)).get('/runs/r/suggestions');
/** The first ten should have gone to a person. */
const TEN_HARD = keyOf(40).map((record, i) => (i < 10 ? { ...record, gold: 'ASK' } : record));

const search = (scene, query = '') => scene.get(`/runs/r/threshold?target=0.05${query}`);
const TWO_GATES = {
  outputs: { topics: { type: 'set' }, again: { type: 'set', field: 'topics', key_field: 'topics' } },
  thresholds: { auto_publish: { topics: 0.8, again: 0.8 } },
};
/** 73 records with no error would show 5%, and here they are the luckiest of many thresholds. */
const luckyStart = times(1000, (i) => ({
  id: `R${i}`,
  route: 'SEND',
  topics: [at(i >= 73 && i % 10 === 3 ? 'z' : 'x', 1 - i / 10_000)],
}));

function floorSweep(step) {
  const topics = times(200, (i) => `v${i}`);
  const key = keyOf(60).map((record) => ({ ...record, topics }));
  const run = key.map(({ id }) => ({ id, route: 'SEND', topics: topics.map((value, i) => at(value, i / 200)) }));
  return ask(given({}, key).run(run), { sweep: { floor: true, from: 0, to: 1, step } });
}

export default {
  which_output: refused(422, 'topics', (query) => search(given(TWO_GATES).run(), query), '', '&output=topics'),
  search_paid_for: counted(search(given(GATE, keyOf(1000)).run(luckyStart)), {
    threshold: null,
    reason: expect.stringContaining('by luck'),
  }),
  too_much_work: refused(422, 'steps would fit', floorSweep, 0.01, 0.5),
  policy_reads_key: refused(422, 'gold', (field) => hold({ field, equals: 'ASK' }), 'gold', 'route'),
  bad_policy: refused(422, 'output', hold, { value: 'x' }, { output: '*', value: 'x' }),
  unknown_output: refused(422, 'topics', (output) => hold({ output }), 'topic', 'topics'),
  unknown_field: refused(422, 'words', (field) => hold({ field, below: 5 }, { words: 3 }), 'word', 'words'),
  field_not_a_number: refused(422, 'words', (words) => hold({ field: 'words', below: 5 }, { words }), 'few', '3'),
  ambiguous_number: refused(
    422,
    'thousands',
    (sum) =>
      tryPolicy(given({ input: { predictions: { decimal: ',' } } }).run(runWith({ sum })), {
        hold_if: [{ field: 'sum', at_least: 10000 }],
      }),
    '12.000',
    '12000,50',
  ),
  number_missing: warned(
    (words) => tryPolicy(plain.run(runWith({ words }, { words: 9 })), { hold_if: [{ field: 'words', below: 5 }] }),
    [3],
    3,
  ),
  field_is_a_flag: refused(422, '"equals": true', (equals) => hold({ field: 'error', equals }), 'timeout', true),
  condition_read_as_field: [
    counted(hold({ field: 'vip', equals: 'True' }, { vip: 'True' }), row({ held: 1 })),
    counted(hold({ field: 'vip', equals: true }, { vip: 'WAHR' }), row({ held: 1 })),
  ],
  value_never_stated: [warned(holdValue, 'z', 'y'), warned((equals) => hold({ field: 'route', equals }), 'Ask', 'ASK')],
  policy_moves_nothing: warned(holdValue, 'y', 'x'),
  numbers_compared_as_numbers: counted(hold({ field: 'words', below: 10 }, { words: '9' }), row({ held: 1 })),
  one_value_meets_all: counted(
    hold({ output: 'topics', value: 'z', confidence_at_least: 0.8 }, { topics: [at('x', 0.9), at('z', 0.5)] }),
    row({ held: 0 }),
  ),
  unknown_meets_no_threshold: [{ confidence_at_least: 0 }, { confidence_below: 1 }].map((clause) =>
    counted(hold({ output: 'topics', ...clause }, { topics: ['x'] }), row({ held: 0 })),
  ),
  no_gate: refused(
    422,
    'thresholds.auto_publish',
    (config) => ask(given(config).run(), { sweep: { gate: 'topics' } }),
    {},
    GATE,
  ),
  bad_sweep: refused(422, 'from', (from) => sweep({ from, to: 0.8 }), 0.9, 0.8),
  sweep_rounded: counted(sweep({ to: 0.9 }, { topics: [at('x', 0.85)] }), {
    rows: [...times(7, () => ({})), { threshold: 0.85, held: 0 }, { threshold: 0.9, held: 1 }],
  }),
  held_stays_held: [
    counted(moveGate(0.5), row({ released: 1 })),
    counted(moveGate(0.5, {}, { topics: [at('y', 0.9)] }), row({ released: 0 })),
    counted(moveGate(0.5, {}, { scored: false }), row({ released: 0 })),
  ],
  gate_not_reproduced: warned((confidence) => moveGate(0.5, {}, { topics: [at('y', confidence)] }), 0.9, 0.7),
  floor_needs_replay: counted(
    tryPolicy(
      given({ ...GATE, whatif: { movable_field: 'by', movable_values: ['gate'] } }).run(
        runWith({ by: 'gate' }, { by: 'rule' }),
      ),
      { floor: 0.7 },
    ),
    row({ needs_replay: ['B'], held: 0, released: 0 }),
  ),
  // No errors in 60 has a p-value of 0.935 ** 60 = 0.018: under 0.05 / 2, and over 0.05 / 5.
  many_tries_corrected: [
    counted(triesOf(1), { as_run: { certified: true } }),
    counted(triesOf(4), { as_run: { certified: false }, chosen: null }),
  ],
  nothing_out_not_certified: counted(
    ask(plain.run(), { target: 0.5, policies: [{ name: 'All', hold_if: [{ output: '*' }] }] }),
    { ...row({ p_value: 1, certified: false }), chosen: null },
  ),
  confirm_with_fresh_run: alwaysNoted(holdValue('x')),
  no_pattern_found: warned((letter) => suggest(letter.repeat(10) + 'o'.repeat(30), TEN_HARD), 'o', 'E'),
  nothing_to_fix: warned(suggest, 'oo', 'Eo'),
};
