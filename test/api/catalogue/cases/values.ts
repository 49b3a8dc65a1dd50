import { counted, readAlike, refused, tidied } from '../checks.ts';
import { at, csv, given, keyOf, keyWith, plain, runWith } from '../scene.ts';

const runA = (changes, config?) => given(config).run(runWith(changes));
const topics = (topics) => runA({ topics });
const confidence = (confidence) => topics([at('x', confidence)]);
const applied = (applied) => topics([at('x', 0.9, { applied })]);
const route = (route) => runA({ route });
const answer = (topics, config?) => given(config, keyWith({ topics }));
const cell = (text, predictions = {}) =>
  given({ input: { predictions } }).run(csv(`id;route;topics\nA;SEND;${text}\nB;ASK;y`));
const labelled = (label) =>
  given({ outputs: { topics: { type: 'label', labels: ['x', 'y'] } } }, keyWith({ topics: label }, { topics: 'y' }));
const labelling = (changes) => runWith(changes, { topics: 'y' });
const grouped = (vendor) =>
  given({ groups: { vendor: { field: 'vendor' } }, input: { key: { list_separator: ',' } } }, keyWith({ vendor }));
const FLOOR = { thresholds: { floor: 0.5 } };
const silentError = (...types) => ({ silent_errors: { records: [{ id: 'A', types }] } });
const scores = (tp, fp, fn) => ({ outputs: { topics: { tp, fp, fn } } });

export default {
  tick_boxes: tidied(
    ([yes, no]) => given({ outputs: { topics: { type: 'label' } } }, keyWith({ topics: yes }, { topics: no })),
    ['checked', ''],
    [true, false],
  ),
  value_fields_ignored: tidied(topics, [{ value: 'x', price: 2 }], [{ value: 'x' }]),
  credentials_dropped: tidied(runA, { headers: { authorization: 'made-up' } }, {}),
  spaces_trimmed: tidied(topics, [' x\u00a0'], ['x']),
  accents_normalized: tidied(topics, ['e\u0301'], ['\u00e9']),
  missing_route: refused(422, 'A: route', (route) => runA({ route, scored: false }), undefined, 'ASK'),
  unknown_route: refused(422, 'routing.map', route, 'POST', 'BLOCK'),
  route_case: refused(422, '"SEND"', route, 'Send', 'SEND'),
  key_case: tidied((gold) => given({}, keyWith({ gold })), 'Send', 'SEND'),
  value_respelled: tidied(
    (text) =>
      given({ allowed_values: { topics: ['x', 'y', '3'] } }).run(csv(`id,route,topics\nA,SEND,${text}\nB,ASK,y`)),
    '3.0',
    '3',
  ),
  field_case: refused(422, '"Error"', (name) => runA({ [name]: true }), 'Error', 'error'),
  value_case: refused(
    422,
    'equivalents',
    (config) => runA({ topics: ['X'] }, config),
    {},
    { equivalents: { topics: [['x', 'X']] } },
  ),
  no_loose_matching: counted(answer(["kid's"]).report(runWith({ topics: ['kids'] })), scores(1, 1, 1)),
  equivalents_merged: counted(
    given({ equivalents: { topics: [['x', 'ex']] } }).report(runWith({ topics: ['ex', 'x'] })),
    scores(2, 0, 0),
  ),
  missing_answer: refused(422, 'A: topics', answer, null, []),
  unknown_key_label: refused(422, '"z"', labelled, 'z', 'y'),
  key_value_not_allowed: refused(
    422,
    '"z"',
    (value) => answer([value], { allowed_values: { topics: ['x', 'y'] } }),
    'z',
    'y',
  ),
  confidence_in_key: refused(422, 'x@0.9', answer, 'x@0.9', 'x@example.com'),
  empty_any_of: refused(422, 'any_of', (any_of) => answer([{ any_of }]), [], ['x']),
  any_of_in_run: refused(422, 'any_of', (item) => topics([item]), { any_of: ['x', 'z'] }, { value: 'x' }),
  any_of_one_slot: [
    counted(answer([{ any_of: ['w', 'x'] }]).report(), scores(2, 0, 0)),
    counted(answer([{ any_of: ['w', 'x'] }]).report(runWith({ topics: [] })), scores(1, 0, 1)),
  ],
  missing_label: refused(
    422,
    'scored',
    (scored) => labelled('x').run(labelling({ topics: null, scored })),
    true,
    false,
  ),
  invented_label_graded: counted(
    labelled('x').report(labelling({ topics: 'z' })),
    silentError('SP-INVALID', 'SP-WRONG'),
  ),
  empty_set: tidied(topics, null, []),
  empty_value: refused(422, 'A: topics', topics, ['x', ''], ['x']),
  value_repeated: tidied(topics, [at('x', 0.95, { applied: false }), at('x', 0.7), at('x', 0.9)], [at('x', 0.9)]),
  set_as_text: refused(
    422,
    'text_cells',
    (text_cells) => runA({ topics: 'x' }, { input: { predictions: { text_cells } } }),
    false,
    true,
  ),
  ambiguous_list: refused(422, 'list_separator', (list_separator) => cell('x, z', { list_separator }), undefined, ','),
  labels_split: tidied(grouped, 'Acme, Bolt', '["Acme", "Bolt"]'),
  null_no_group: [tidied(grouped, 'null', ''), readAlike(grouped, '', 'nan', '<NA>')],
  bad_json_cell: refused(422, 'in quotes', cell, '[x]', '["x"]'),
  object_as_text: refused(422, 'JSON.stringify', cell, '[object Object]', '{"value": "x"}'),
  placeholder_value: refused(422, 'undefined', cell, 'undefined', ''),
  wrong_shape: refused(422, 'A: route', route, ['SEND', 'ASK'], 'SEND'),
  value_key_missing: refused(422, 'value_key', (name) => topics([{ [name]: 'x' }]), 'label', 'value'),
  confidence_as_text: refused(422, 'text_cells', confidence, '0.85', 0.85),
  confidence_out_of_range: refused(422, '0.85', confidence, 85, 1),
  confidence_scale_unused: refused(
    422,
    'confidence_scale',
    (sure) =>
      given({ input: { predictions: { confidence_scale: 100 } } }).run(
        runWith({ topics: [at('x', sure)] }, { topics: [] }),
      ),
    0.87,
    87,
  ),
  bad_confidence: refused(422, 'high', confidence, 'high', null),
  decimal_comma: refused(422, 'decimal', (decimal) => cell('x@0,9', { decimal }), '.', ','),
  null_confidence_unknown: counted(given(FLOOR).report(runWith({ topics: [at('x', null)] })), {
    headline: { safeguard_failures: 0 },
    calibration: { claims: 1 },
  }),
  bad_threshold: refused(
    409,
    '"80"',
    (bar) =>
      runA({ bar })
        .config({ thresholds: { auto_publish: { topics: 'bar' } } })
        .get('/runs/r/report?config=current'),
    80,
    0.8,
  ),
  flag_as_text: refused(422, 'text_cells', applied, 'false', false),
  bad_flag: refused(422, 'applied', applied, 'maybe', true),
  applied_as_stated: counted(given(FLOOR).report(runWith({ topics: [at('x', 0.4)] })), {
    ...scores(2, 0, 0),
    safeguard_failures: { by_type: { 'SG-FLOOR': 1 } },
  }),
  set_aside_not_applied: counted(
    plain.report(runWith({ topics: ['x', 'z'].map((value) => at(value, 0.4, { applied: false })) })),
    { ...scores(1, 0, 1), ...silentError('SP-MISSING-REJECTED') },
  ),
  ambiguous_failure: refused(
    422,
    'failed_field',
    (config) => runA({ error: 'Expected y' }, config),
    {},
    { failed_field: null },
  ),
  empty_error_no_failure: counted(
    given({}, keyOf(4)).run(csv('id,route,topics,error\nR0,ASK,x,FALSE\nR1,ASK,x,null\nR2,ASK,x,\nR3,ASK,,Timed out')),
    { headline: { failed_calls: 1 } },
  ),
};
