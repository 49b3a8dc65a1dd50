import { describe, expect, it } from 'vitest';
import { expectRefusal } from './formats/reading.ts';
import { toCsv } from './formats/writers.ts';
import {
  answerOf,
  expectProblem,
  keyOf,
  keySettings,
  LABEL,
  recordOf,
  rowOf,
  runOf,
  SET,
  stated,
  withOutput,
} from './uploads.ts';

const KEY = [
  { id: 'A', tags: ['low'] },
  { id: 'B', tags: ['low'] },
];
const runWith = (fields) => KEY.map(({ id }) => ({ id, route: 'SEND', ...fields }));

describe('a set under another name in a JSON run', () => {
  it.each(['tags.0', 'tags.0.value', 'Tags', 'tags__value', 'tags[0]', 'tags[]'])('is refused as %s', (name) =>
    expectProblem(recordOf({ [name]: 'x' }), 'field_case', `"${name}"`, 'text_cells'),
  );

  it('is refused beside an empty list, and in one record of a whole run', async () => {
    await expectProblem(recordOf({ tags: [], 'tags.0': 'x' }), 'field_case');
    await expectProblem(runOf([runWith({ tags: [] })[0], runWith({ 'tags.0': 'x' })[1]], KEY), 'field_case', 'B: ');
  });

  it.each([{ Out: { tags: ['x'] } }, { out: { 'tags.0': 'x' } }, { out__tags: ['x'] }, { 'aside.0': 'x' }])(
    'is refused when nested or set aside: %j',
    (fields) =>
      expectProblem(recordOf(fields, withOutput({ ...SET, field: 'out.tags', rejected_field: 'aside' })), 'field_case'),
  );

  it('is not seen in a neighbour, a blank or a field of the key', async () => {
    expect((await recordOf({ tags: ['x'], Tags: 'y', tags__count: 1, 'tags.0': null })).tags).toEqual([stated('x')]);
    expect((await recordOf({ Tags: [] }, withOutput({ ...SET, key_field: 'Tags' }))).tags).toEqual([]);
  });
});

describe('a lone record', () => {
  it('is not replaced by a list that it holds', async () => {
    const attempts = [{ id: 'A', route: 'ASK', tags: [], error: 'timeout' }];
    expect(await recordOf({ tags: ['x'], attempts })).toMatchObject({
      route: 'SEND',
      failed: false,
      tags: [stated('x')],
    });
  });

  it('is a key when it comes in a table or a gathered list', async () => {
    for (const body of [toCsv([{ id: 'A', tags: 'x' }]), { data: [KEY[0]] }])
      expect((await keyOf(body)).key).toHaveLength(1);
    await expectRefusal(keyOf({ data: KEY[0] }, keySettings({ records_at: 'data' })), 422, 'lone_key_record');
  });

  it('has its fields listed when it lacks the id', () =>
    expectProblem(recordOf({ id: undefined, ID: 'A' }), 'missing_id', 'The fields found are route', 'ID'));
});

describe('a value', () => {
  it('is not a bare confidence, and may be a handle', async () => {
    await expectProblem(rowOf({ tags: 'x|@0.9' }), 'empty_value');
    expect((await rowOf({ tags: '@handle|@you@0.9' })).tags).toEqual([stated('@handle'), stated('@you', 0.9)]);
  });

  it("gets its zeros back in a key, and not in a run's cell", async () => {
    const config = { allowed_values: { tags: ['1.10'] } };
    expect((await answerOf({ tags: '1.1' }, config)).tags).toEqual(['1.10']);
    expect((await rowOf({ tags: '1.1' }, config)).tags).toEqual([stated('1.1')]);
  });

  it('is measured in code points', async () => {
    expect((await recordOf({ tags: ['😀'.repeat(200)] })).tags).toHaveLength(1);
    await expectProblem(answerOf({ tags: ['😀'.repeat(201)] }), 'text_too_long');
  });
});

describe('a field that no record has', () => {
  it('is noted if it is the confidence, which is then unknown', async () => {
    const config = withOutput({ ...LABEL, confidence_field: 'sure' });
    const { run, notes } = await runOf(runWith({ tags: 'low', score: 1 }), KEY, config);
    expect([run[0].values[0][0].confidence, [...notes]]).toEqual([null, ['confidence_field_absent']]);
  });

  it('is noted if the run can do without it', async () => {
    const config = withOutput({ ...SET, rejected_field: 'aside' }, { failed_field: 'fault' });
    const { notes } = await runOf(runWith({ tags: '' }), KEY, config);
    expect([...notes].sort()).toEqual(['empty_set', 'failed_field_absent', 'rejected_field_absent']);
  });
});

it('gives the line of a repeated column', () => {
  const bytes = new TextEncoder().encode('Title\nid,tags,tags\nA,x,y');
  return expectRefusal(keyOf({ bytes, contentType: 'text/csv' }), 422, 'repeated_column', 'line 2');
});
