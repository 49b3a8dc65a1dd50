import { describe, expect, it } from 'vitest';
import { expectProblem, keyOf, runOf, SET, stated, withOutput } from './uploads.ts';

// What was worked out for one record is used again for the next, which must not hide how the next differs.

const KEY = ['A', 'B', 'C'].map((id) => ({ id, tags: [] }));
const runWith = (...fields) => KEY.map(({ id }, i) => ({ id, route: 'SEND', tags: [], ...fields[i] }));

describe('records with other names than the one before', () => {
  it('each keep their own fields', async () => {
    const { run } = await runOf(runWith({ desk: 'a', shift: 'b' }, { desk: 'c' }, { team: 'd' }), KEY);
    expect(run.map((record) => record.fields)).toEqual([{ desk: 'a', shift: 'b' }, { desk: 'c' }, { team: 'd' }]);
  });

  it('are refused for a look-alike that the one before also had, beside the real name', async () => {
    const problem = await expectProblem(runOf(runWith({ Error: '', error: '' }, { Error: 'x' }), KEY), 'field_case');
    expect(problem.record).toBe('B');
  });

  it('are refused for a look-alike inside an object, which others may lack', async () => {
    const reading = runOf(runWith({ call: { error: '' } }, { call: null }, { call: { Error: 'x' } }), KEY, {
      failed_field: 'call.error',
    });
    expect((await expectProblem(reading, 'field_case', '"call.Error"')).record).toBe('C');
  });

  it("are each matched to a key's fields", async () => {
    const { key } = await keyOf([
      { id: 'A', tags: 'a' },
      { id: 'B', Tags: 'b' },
      { ID: 'C', tags: 'c' },
    ]);
    expect(key.map(({ id, slots }) => `${id} ${slots}`)).toEqual(['A a', 'B b', 'C c']);
  });
});

it('sets aside only the statement that says so, though others have its value and confidence', async () => {
  const tags = (more) => ({ tags: [{ value: 'a', confidence: 0.5, ...more }] });
  const { run } = await runOf(runWith(tags(), tags({ applied: false }), tags()), KEY);
  expect(run.map((record) => record.values[0][0])).toEqual([
    stated('a', 0.5),
    stated('a', 0.5, { applied: false }),
    stated('a', 0.5),
  ]);
});

describe('a record among others that carry the key faithfully', () => {
  const config = withOutput({ ...SET, key_field: 'right' }, { input_field: 'text' });
  const frozen = { right: ['a', 'b'], text: 'caf\u00e9' };
  const key = KEY.map(({ id }) => ({ id, ...frozen }));
  const carrying = (fields) => runOf(runWith(frozen, { ...frozen, ...fields }, frozen), key, config);

  it.each([[['a', 'c']], [['c', 'b']], [['a', 'a']], [['a', 'b', 'c']], [['a']], ['ab']])(
    'is refused for the answer %j',
    (right) => expectProblem(carrying({ right }), 'key_changed', 'B: right changed'),
  );

  it.each([{ right: ['b', 'a'] }, { text: 'cafe\u0301' }])('may spell it %j', async (fields) =>
    expect((await carrying(fields)).inputsChecked).toBe(true),
  );
});
