import { describe, expect, it } from 'vitest';
import { expectProblem, LABEL, ROUTING, recordOf, rowOf, stated, withOutput } from './uploads.ts';

const CONFIG = withOutput(LABEL);
const labelling = (...labels) => withOutput({ type: 'ordinal', labels });

describe("a run's label", () => {
  it.each([
    ['low', stated('low')],
    [['low'], stated('low')],
    [{ value: 'low', confidence: 0.7, applied: false }, stated('low', 0.7, { applied: false })],
    ['made up', stated('made up')],
    ['null', stated('null')],
    ['low@0.7', stated('low@0.7')],
    ['{"value": "low"}', stated('{"value": "low"}')],
  ])('is read from the JSON %j', async (tags, label) =>
    expect((await recordOf({ tags }, CONFIG)).tags).toEqual([label]),
  );

  it.each([
    ['low@0.7', stated('low', 0.7)],
    ['low@', stated('low')],
    ['other@.7', stated('other', 0.7)],
    [' {"value": "low", "confidence": 0.7}', stated('low', 0.7)],
    ['[ "low" ]', stated('low')],
    ...['[unknown]', 'a, b', 'x@y.org', 'N/A', 'see {note}'].map((text) => [text, stated(text)]),
  ])('is read from the cell %j', async (tags, label) => expect((await rowOf({ tags }, CONFIG)).tags).toEqual([label]));

  it.each([undefined, null, ' ', [], { value: null }])('may be %j only when the call failed', async (tags) => {
    await expectProblem(recordOf({ tags }, CONFIG), 'missing_label', 'tags has no label', '"scored": false');
    expect(await recordOf({ tags, scored: false }, CONFIG)).toMatchObject({ failed: true, tags: [] });
  });

  it.each([
    [{ tags: 'undefined' }, 'placeholder_value'],
    [{ tags: '{"value": null}' }, 'missing_label'],
    [{ 'tags.value': '', 'tags.confidence': '0' }, 'value_key_missing'],
  ])('may be the cells %j only when the call failed', async (cells, code) => {
    await expectProblem(rowOf(cells, CONFIG), code);
    expect((await rowOf({ ...cells, error: 'timeout' }, CONFIG)).tags).toEqual([]);
  });

  it('is kept beside a failed call', async () => {
    expect((await rowOf({ tags: 'none', scored: false }, labelling('none', 'some'))).tags).toEqual([stated('none')]);
    expect((await recordOf({ tags: 'none', scored: false }, CONFIG)).tags).toEqual([stated('none')]);
  });

  it.each([
    ['low@high', 'bad_confidence'],
    ['{low}', 'bad_json_cell'],
    ['["low", "high"]', 'wrong_shape'],
    ['LOW', 'value_case'],
  ])('is refused as the cell %j', (tags, code) => expectProblem(rowOf({ tags }, CONFIG), code));

  it('may look like JSON when it is listed', async () =>
    expect((await rowOf({ tags: '{x}' }, labelling('{x}'))).tags).toEqual([stated('{x}')]));

  it.each([
    ['3.0', [1, 2, 3], '3'],
    ['TRUE', [true, false], 'true'],
    ['FAUX', [true, false], 'false'],
  ])('is read from %j, as a spreadsheet saved one of %j', async (tags, labels, value) =>
    expect(await rowOf({ tags }, labelling(...labels))).toMatchObject({
      tags: [{ value }],
      notes: ['value_respelled'],
    }),
  );

  it('is matched as a number when it came as one', async () => {
    expect((await recordOf({ tags: 1 }, labelling('1.0', '1.5'))).tags).toEqual([stated('1.0')]);
    expect((await recordOf({ tags: '1' }, labelling('1.0', '1.5'))).tags).toEqual([stated('1')]);
  });

  it('takes its confidence from the confidence field, or else its own', async () => {
    const config = withOutput({ ...LABEL, confidence_field: 'sure' });
    const tags = { value: 'low', confidence: 0.2 };
    expect((await recordOf({ tags, sure: 0 }, config)).tags).toEqual([stated('low', 0)]);
    expect((await recordOf({ tags }, config)).tags).toEqual([stated('low', 0.2)]);
    await expectProblem(recordOf({ tags, sure: 85 }, config), 'confidence_out_of_range', 'in sure');
  });
});

describe('declining', () => {
  const config = withOutput({ ...LABEL, decline: { field: 'unsure', values: ['n/a', 'null'] } });
  const DECLINED = { applied: false, declined: true };

  it.each([
    [{ tags: 'low@0.3', unsure: 'TRUE' }, stated('low', 0.3, DECLINED)],
    [{ tags: '', unsure: 'yes' }, stated('', null, DECLINED)],
    [{ tags: ' None ', unsure: '1.0' }, stated('', null, DECLINED)],
    [{ tags: 'low', unsure: 'no' }, stated('low')],
    [{ tags: 'low', unsure: '' }, stated('low')],
    [{ tags: 'null' }, stated('null')],
  ])('is read from %j', async (cells, label) => expect((await rowOf(cells, config)).tags).toEqual([label]));
});

describe('an output that is the route', () => {
  const config = withOutput(
    { type: 'label', labels: ['SEND', 'ASK'], field: 'route' },
    { routing: { ...ROUTING, gold_field: 'gold' } },
  );

  it('gives the route, with its confidence taken off', async () => {
    expect(await rowOf({ route: 'ASK@0.6' }, config)).toMatchObject({ route: 'ASK', tags: [stated('ASK', 0.6)] });
    expect(await recordOf({ route: { value: 'ASK' } }, config)).toMatchObject({ route: 'ASK' });
  });

  it('is missed once', () => expectProblem(recordOf({ route: null }, config), 'missing_route'));
});
