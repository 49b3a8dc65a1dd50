import { describe, expect, it } from 'vitest';
import { describeKeyConflicts } from '../../src/intake/key-conflicts.ts';
import { readRun } from '../../src/intake/read-run.ts';
import { toJson } from './formats/writers.ts';
import { keyOf, refusalOf, SET, setupOf, withOutput } from './uploads.ts';

const CONFIG = withOutput({ ...SET, key_field: 'right' }, { input_field: 'text' });
const KEY = ['A', 'B'].map((id) => ({ id, text: 'Hi', right: ['secret'] }));

async function guess(fields) {
  const run = KEY.map(({ id }) => ({ id, route: 'SEND', tags: [], ...fields }));
  return readRun(setupOf(CONFIG), toJson(run), (await keyOf(KEY, CONFIG)).key);
}

describe("a problem that depends on the key's answers", () => {
  it.each([
    [{ right: ['other'] }, 'key_changed', 'A, B: right changed'],
    [{ tags: ['SECRET'] }, 'value_case', 'A, B: "SECRET" differs'],
  ])('is handed back for %j', async (fields, code, words) =>
    expect(describeKeyConflicts(await guess(fields))).toEqual([{ code, message: expect.stringContaining(words) }]),
  );

  it('changes nothing else that is read', async () => {
    const [right, wrong] = [await guess({ right: ' secret' }), await guess({ right: ' other' })];
    expect({ ...wrong, keyConflicts: null }).toEqual({ ...right, keyConflicts: null });
  });

  it('is no part of the refusal of a changed input', async () => {
    const refusalFor = async (right) => (await refusalOf(guess({ text: 'Hello', right }))).message;
    expect(await refusalFor(['other'])).toBe(await refusalFor(['secret']));
  });
});
