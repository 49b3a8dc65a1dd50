import { expect } from 'vitest';
import { fingerprint, sortedJson } from '../../../../src/engine/canonical.ts';
import { counted, errors, refused, warned } from '../checks.ts';
import { blank, CONFIG, GATE, given, keyWith, MAP, plain, runWith } from '../scene.ts';

const reconfigured = (changes) => plain.config(changes).run();
const topics = (settings) => ({ outputs: { topics: { type: 'set', ...settings } } });
const queues = (more = {}) => ({ routing: { gold_field: 'gold', map: { ...MAP, ASK: 'auto' }, ...more } });
const ROUTES_ONLY = { wrong_when: 'gold_route' };

export default {
  unknown_setting: refused(422, 'wrong_when', blank.config, { wrong_wen: 'either' }, { wrong_when: 'either' }),
  bad_setting: refused(422, 'thresholds.floor', (floor) => blank.config({ thresholds: { floor } }), 50, 0.5),
  bad_config: [
    refused(422, 'auto', (SEND) => blank.config({ routing: { map: { SEND } } }), 'review', 'auto'),
    refused(422, 'answer', (input_field) => blank.config({ input_field }), 'gold', 'text'),
  ],
  field_never_present: [
    warned((name) => given({ trap_field: 'trap' }, keyWith({ [name]: 'sarcasm' })), 'trapp', 'trap'),
    warned(
      (name) => given({ thresholds: { auto_publish: { topics: 'bar' } } }).run(runWith({ [name]: 0.8 })),
      'baar',
      'bar',
    ),
  ],
  key_does_not_fit: refused(409, 'topics', (topics) => reconfigured({ allowed_values: { topics } }), ['x'], ['x', 'y']),
  second_auto_route: refused(409, 'routing.same', (more) => plain.config(queues(more)), {}, { same: [] }),
  key_shows_no_error: refused(422, 'ever', (gold) => given(ROUTES_ONLY, keyWith({}, { gold })), 'SEND', 'ASK'),
  no_error_possible: warned((gold) => given({}, keyWith({}, { gold })).config(ROUTES_ONLY).run(), 'SEND', 'ASK'),
  key_mostly_blank: warned(
    (topics) => given({ routing: { map: MAP } }, keyWith({ topics: [] }, { topics })).report(),
    [],
    ['y'],
  ),
  values_unknown: warned((value) => plain.run(runWith({ topics: [value] })), '[PASS] x', 'y'),
  values_respelt: warned(
    (value) => given({}, keyWith({ topics: ['x', 'top up'] })).run(runWith({ topics: ['x', value] })),
    'top_up',
    'top_down',
  ),
  values_ambiguous: warned(
    (order) =>
      given({ outputs: { order: { type: 'text' } } }, keyWith({ order }, { order: 'B7' })).run(
        runWith({ order: '' }, { order: 'B7' }),
      ),
    'N/A',
    'A7',
  ),
  wrong_route_counted: counted(given(queues()).report(runWith({ route: 'ASK' })), errors(1, 2)),
  config_changed_meanwhile: refused(
    409,
    'Nothing was saved',
    (scene) => scene.send('PUT', `?replaces=${fingerprint(sortedJson(CONFIG))}`, { ...CONFIG, min_per_trap: 2 }),
    plain.config({ min_per_trap: 1 }),
    plain,
  ),
  key_read_differently: refused(409, 'key again', (key_field) => reconfigured(topics({ key_field })), 'tags', 'topics'),
  run_read_differently: refused(
    409,
    'run again under another name',
    (changes) => plain.run().config(changes).get('/runs/r/report?config=current'),
    topics({ rejected_field: 'aside' }),
    GATE,
  ),
  key_holds_a_run: warned((more) => given({}, keyWith(more)), { route: 'SEND' }, { remark: 'SEND' }),
  matches_key_exactly: warned((topics) => plain.run(runWith({ topics }, { topics: ['y'] })), ['x'], ['z']),
  inputs_hold_no_answers: counted(
    given({ input_field: 'text' }, keyWith({ text: 'Hi' }, { text: 'Bye' })).get('/inputs'),
    {
      data: expect.toSatisfy((data) => JSON.stringify(data) === '[{"id":"A","input":"Hi"},{"id":"B","input":"Bye"}]'),
    },
  ),
};
