import { describe, expect, it } from 'vitest';
import { readConfig } from '../../src/intake/read-config.ts';
import { LIMITS } from '../../src/limits.ts';
import { expectRefusal } from './formats/reading.ts';
import {
  expectProblem,
  keySettings,
  LABEL,
  many,
  nested,
  ROUTING,
  runSettings,
  SET,
  setupOf,
  withOutput,
} from './uploads.ts';

const read = async (config) => setupOf(config);
const each = (count, setting) => Object.fromEntries(many(count).map((name) => [name, setting]));
const routing = (changes) => ({ routing: { ...ROUTING, ...changes } });
const gate = (auto_publish) => ({ thresholds: { auto_publish } });
const runGroup = (field) => ({ groups: { by: { field, from: 'predictions' } } });
const GOLD = routing({ gold_field: 'gold' });
const KEYED = withOutput({ ...SET, key_field: 'right.tags' });
const ROUTE = { ...LABEL, field: 'route' };

const queues = (more, ...same) => routing({ map: { a: 'auto', b: 'auto', c: 'auto', ...more }, same });

describe('settings that make no sense together', () => {
  it.each([
    ['outputs: name from 1 to 50', { outputs: {} }, {}],
    ['outputs: name from 1 to 50', { outputs: each(LIMITS.outputs + 1, SET) }, { outputs: each(LIMITS.outputs, SET) }],
    [
      'groups: the limit is 20',
      { groups: each(LIMITS.groups + 1, { field: 'a' }) },
      { groups: each(LIMITS.groups, { field: 'a' }) },
    ],
    ['routing.map: no route is "auto"', routing({ map: { ASK: 'review' } }), routing({ map: { ASK: 'auto' } })],
    ['routing.map: a route is blank', routing({ map: { ' ': 'auto' } }), routing({ map: { ' a': 'auto' } })],
    [
      'differ only by spaces',
      routing({ map: { a: 'auto', 'a ': 'auto' } }),
      routing({ map: { a: 'auto', A: 'block' } }),
    ],
    [
      'wrong_when: No record could ever be a silent error',
      { wrong_when: 'gold_route' },
      { wrong_when: 'gold_route', ...GOLD },
    ],
    [
      'thresholds.auto_publish: there is no output "tag". Did you mean "tags"?',
      gate({ tag: 0.5 }),
      gate({ tags: 0.5 }),
    ],
    ['allowed_values: there is no output', { allowed_values: { x: ['a'] } }, { allowed_values: { tags: ['a'] } }],
    ['equivalents: there is no output', { equivalents: { x: [] } }, { equivalents: { tags: [] } }],
    ['auto_publish.tags: "0.85" is text', gate({ tags: '0.85' }), gate({ tags: 'limit_2' })],
    ['"85%" is text', gate({ tags: '85%' }), gate({ tags: '2nd_limit' })],
    ['input_field: tags holds an answer', { input_field: ['text', 'tags'] }, { input_field: 'tags_hint' }],
    ['right holds an answer', { ...KEYED, input_field: 'right' }, { ...KEYED, input_field: 'right.text' }],
    ['gold.why holds an answer', { ...GOLD, input_field: 'gold.why' }, { ...GOLD, input_field: 'gol' }],
    ['same holds an answer', { duplicate_of_field: 'same', input_field: 'same' }, { input_field: 'undefined' }],
    ['gold: this field holds an answer', { ...GOLD, ...runGroup('gold') }, { ...GOLD, ...runGroup('tags') }],
    [
      'the only output is the route',
      withOutput({ ...ROUTE, labels: ['a'] }, routing({ map: { a: 'auto' } })),
      withOutput(ROUTE),
    ],
    ['read from the id', withOutput({ ...SET, field: 'id' }), withOutput({ ...SET, field: 'ids' })],
    ['routing.same: "b" is not an "auto" route', queues({ b: 'review' }, ['a', 'b']), queues({}, ['a', 'b'])],
    ['a route is in two lists', queues({}, ['a', 'b'], ['b', 'c']), queues({}, ['a', 'b', 'c'])],
    [
      'failed_field: error is read for something else',
      { outputs: { error: SET } },
      { outputs: { error: SET }, failed_field: null },
    ],
    ['error.text is read', { input_field: 'error.text' }, { input_field: 'error_text' }],
    [
      'error is read',
      withOutput({ ...SET, field: 'error', key_field: 'x' }),
      { input_field: 'log', failed_field: 'log.error' },
    ],
    ['scored is read', { failed_field: 'scored' }, { failed_field: 'failed' }],
    ['input.key: the separators', keySettings({ any_of_separator: '|' }), keySettings({ any_of_separator: '/' })],
    [
      'must all differ',
      runSettings({ list_separator: '@' }),
      runSettings({ list_separator: '@', confidence_separator: ':' }),
    ],
    [
      'input.predictions',
      runSettings({ confidence_separator: ',', decimal: ',' }),
      runSettings({ list_separator: ',', decimal: ',' }),
    ],
    ['decimal mark', runSettings({ list_separator: '.' }), runSettings({ list_separator: ',' })],
    ['outputs: "*" stands for any output', { outputs: { '*': SET } }, { outputs: { '**': SET } }],
    [
      'outputs.tags.labels: a label is listed twice',
      withOutput({ ...LABEL, labels: [1, '1'] }),
      withOutput({ ...LABEL, labels: ['a', 'A'] }),
    ],
    ['outputs.tags.labels: a label is blank', withOutput({ ...LABEL, labels: [' '] }), withOutput(LABEL)],
    [
      'outputs.tags.decline: give the values',
      withOutput({ ...LABEL, decline: {} }),
      withOutput({ ...LABEL, decline: { field: 'x' } }),
    ],
    [
      'or a field',
      withOutput({ ...LABEL, decline: { values: [] } }),
      withOutput({ ...LABEL, decline: { values: ['x'] } }),
    ],
    [
      'outputs.tags.rejected_field: name a second',
      withOutput({ ...SET, rejected_field: 'tags' }),
      withOutput({ ...SET, rejected_field: 'x' }),
    ],
    [
      'equivalents.tags: a name is in two lists',
      {
        equivalents: {
          tags: [
            ['a', 'b'],
            ['b', 'c'],
          ],
        },
      },
      { equivalents: { tags: [['a', 'b', 'b']] } },
    ],
  ])('%s', async (words, refused, neighbour) => {
    await expectProblem(read(refused), 'bad_config', 'The config was refused.', words);
    expect((await read(neighbour)).config).toMatchObject(neighbour);
  });
});

describe('settings that are not well formed', () => {
  it.each([
    [
      { trap_feild: 'a' },
      'unknown_setting',
      'refused. "trap_feild" is not a setting here. Did you mean "trap_field"?',
      'release',
    ],
    [withOutput({ ...SET, labels: [] }), 'unknown_setting', 'outputs.tags: "labels"', 'The settings are type, field'],
    [{ severity: { 'SP-WRNG': 'low' } }, 'unknown_setting', 'Did you mean "SP-WRONG"?'],
    [{ routing: {} }, 'bad_setting', 'routing.map: this is required.'],
    [{ trap_field: 7 }, 'bad_setting', 'trap_field: Invalid input: expected string'],
    [{ allowed_values: { tags: { file: 'a.txt' } } }, 'bad_setting', 'paste the values in'],
    [{ equivalents: { tags: ['a'] } }, 'bad_setting', 'equivalents.tags.0: equivalents takes a list of lists'],
    [{ equivalents: { tags: [['a']] } }, 'bad_setting', 'two or more names'],
    [{ equivalents: { tags: 'a' } }, 'bad_setting', 'a list of lists'],
    [withOutput({ ...LABEL, labels: '' }), 'bad_setting', 'labels: Invalid input: expected array'],
    [{ trap_field: [] }, 'bad_setting', 'trap_field: Invalid input: expected string'],
    [{ input_field: ['a\0'] }, 'bad_setting', 'input_field.0: holds a NUL or half of a character. Remove it.'],
    [{ outputs: { '\ud83d': SET } }, 'bad_setting', 'cannot be a name'],
    [{ groups: JSON.parse('{"__proto__": {"field": "a"}}') }, 'bad_setting', 'groups: "__proto__" cannot be a name'],
  ])('%j', (config, ...problem) => expectProblem(read(config), ...problem));

  it('a body that is no object', () =>
    expectProblem((async () => readConfig(null))(), 'bad_setting', 'A JSON object is needed here.'));

  it('a body nested deeper than any condition can be', async () => {
    await expectProblem(read({ id_field: nested(67) }), 'bad_setting');
    await expectRefusal(read({ id_field: nested(68) }), 422, 'nested_too_deep', 'config');
  });
});
