import { describe, expect, it } from 'vitest';
import { readLive } from '../../src/intake/read-live.ts';
import { toCsv, toJson } from './formats/writers.ts';
import {
  answerOf,
  expectProblem,
  keyOf,
  LABEL,
  recordOf,
  rowOf,
  runSettings,
  SET,
  setupOf,
  stated,
  withOutput,
} from './uploads.ts';

describe('an answer inside an object', () => {
  const cell = '{"choices": ["low", "high"]}';

  it('is refused with a remedy that works, beside plain cells and the usual value objects', async () => {
    await expectProblem(answerOf({ tags: cell }), 'value_key_missing', '"choices"', 'outputs.tags.value_key');
    const config = withOutput({ ...SET, value_key: 'choices' });
    expect((await answerOf({ tags: cell }, config)).tags).toEqual(['high', 'low']);
    expect((await answerOf({ tags: 'low' }, config)).tags).toEqual(['low']);
    expect((await recordOf({ tags: [{ value: 'low', confidence: 1 }] }, config)).tags).toEqual([stated('low', 1)]);
  });

  it('is one label or none', async () => {
    const config = withOutput({ ...LABEL, value_key: 'choices' });
    expect((await answerOf({ tags: { choices: ['low'] } }, config)).tags).toEqual(['low']);
    await expectProblem(answerOf({ tags: cell }, config), 'wrong_shape');
    await expectProblem(answerOf({ tags: { choices: [] } }, config), 'missing_answer');
  });

  it('is named by its path when it lies deeper', async () => {
    const tags = { choices: [{ message: { content: 'low' } }] };
    await expectProblem(recordOf({ tags }, withOutput(LABEL)), 'value_key_missing', '"choices.0.message.content"');
    const config = withOutput({ ...LABEL, value_key: 'choices.0.message.content' });
    expect((await recordOf({ tags }, config)).tags).toEqual([stated('low')]);
  });
});

describe('a path', () => {
  it.each(['choices.1.text', 'choices[1].text'])('indexes a list as %s, in JSON, a cell or a column', async (field) => {
    const config = withOutput({ ...LABEL, field });
    const choices = [{ text: 'high' }, { text: 'low' }];
    expect((await recordOf({ choices }, config)).tags).toEqual([stated('low')]);
    expect((await rowOf({ choices: JSON.stringify(choices) }, config)).tags).toEqual([stated('low')]);
    expect((await rowOf({ 'choices.1.text': 'low' }, config)).tags).toEqual([stated('low')]);
  });

  it("leads into a model's reply that is JSON as text, under text_cells", async () => {
    const config = withOutput({ ...LABEL, field: 'choices.0.text.size' }, runSettings({ text_cells: true }));
    expect((await recordOf({ choices: [{ text: '{"size": "low"}' }] }, config)).tags).toEqual([stated('low')]);
  });
});

describe('a column of tick boxes', () => {
  const boxes = toCsv([
    { id: 'A', tags: 'checked' },
    { id: 'B', tags: '' },
  ]);

  it.each([
    [
      [true, false],
      ['true', 'false'],
    ],
    [
      ['No', 'Yes'],
      ['Yes', 'No'],
    ],
    [undefined, ['true', 'false']],
  ])('is read as the labels %j', async (labels, answers) => {
    const { key } = await keyOf(boxes, withOutput({ type: 'label', labels }));
    expect(key.map(({ slots }) => slots[0][0])).toEqual(answers);
  });

  it('is not seen where checked is a label among others', () =>
    expectProblem(keyOf(boxes, withOutput({ type: 'label', labels: ['checked', 'open'] })), 'missing_answer'));

  it('may be a flag', async () => {
    const config = withOutput({ ...LABEL, decline: { field: 'unsure' } });
    expect((await rowOf({ tags: '', unsure: 'checked' }, config)).tags).toMatchObject([{ declined: true }]);
  });
});

it('reads records with no key, and keeps a route or a label that the config lacks', async () => {
  const setup = setupOf(withOutput(LABEL, { input_field: 'text' }));
  const { records } = await readLive(setup, toJson([{ id: 'A', route: 'NEW', tags: 'LOW', text: 'Hi' }]));
  expect(records).toMatchObject([{ record: { route: 'NEW', values: [[{ value: 'LOW' }]] }, inputs: ['Hi'] }]);
});
