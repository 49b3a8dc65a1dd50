import { describe, expect, it } from 'vitest';
import { readKey } from '../../src/intake/read-key.ts';
import { readLive } from '../../src/intake/read-live.ts';
import { openRun } from '../../src/intake/read-run.ts';
import { expectProblem, keyOf, refusalOf, runOf, runSettings, setupOf } from './uploads.ts';

const csv = (...lines) => ({ bytes: new TextEncoder().encode(`${lines.join('\n')}\n`), contentType: 'text/csv' });
const tagsOf = ({ run }) => run.map(({ id, values }) => [id, values[0][0].value]);

const CONFIG = { input_field: 'text', outputs: { tags: { type: 'set', key_field: 'gold' } } };
const KEY = csv(',text,gold', '0,Hi,x', '1,Bye,y');
const PAIRED = [
  ['0', 'x'],
  ['1', 'y'],
];

async function expectRefused(reading) {
  const { code, message } = await refusalOf(reading);
  expect([code, message]).toEqual(['row_numbers_as_ids', expect.stringContaining('only numbers the rows')]);
}

describe('a run whose unnamed index only numbers its rows', () => {
  it.each([
    ['from 0', KEY, ['0,SEND,y', '1,SEND,x']],
    ['from 1, as R does', csv(',text,gold', '1,Hi,x', '2,Bye,y'), ['1,SEND,y', '2,SEND,x']],
    ['and was sorted afterwards', KEY, ['1,SEND,x', '0,SEND,y']],
    ['for a key with real ids', csv('id,text,gold', 'A,Hi,x', 'B,Bye,y'), ['0,SEND,x', '1,SEND,y']],
  ])('is refused when it numbers them %s', (_, key, rows) =>
    expectRefused(runOf(csv(',route,tags', ...rows), key, CONFIG)),
  );

  it('is refused in parts too', () => expectRefused(openRun(setupOf(CONFIG), csv(',route,tags', '0,SEND,y'))));

  it('is refused when its column of inputs is blank', () =>
    expectRefused(runOf(csv(',text,route,tags', '0,,SEND,y', '1,,SEND,x'), KEY, CONFIG)));

  it.each([
    ['text', 'Hi', 'Bye'],
    ['gold', 'x', 'y'],
  ])("is held to the key's %s, if it has that column", async (field, first, second) => {
    const run = (a, b) => runOf(csv(`,${field},route,tags`, `0,${a},SEND,x`, `1,${b},SEND,y`), KEY, CONFIG);
    expect(tagsOf(await run(first, second))).toEqual(PAIRED);
    await expectProblem(run(second, second), 'key_changed', 'in another order');
  });

  it.each(['', 'Unnamed: 0'])('is taken at its word when the config names the column headed %j', async (heading) => {
    const config = { ...CONFIG, ...runSettings({ id_field: 'Unnamed: 0' }) };
    const run = csv(`${heading},call_id,route,tags`, '0,c7,SEND,x', '1,c8,SEND,y');
    expect(tagsOf(await runOf(run, KEY, config))).toEqual(PAIRED);
  });
});

it.each([
  ['T1', 'T2'],
  ['1041', '1042'],
  ['01', '02'],
])('an index of %s and %s holds real ids', async (a, b) => {
  const key = csv(',text,gold', `${a},Hi,x`, `${b},Bye,y`);
  const read = await runOf(csv(',route,tags', `${b},SEND,y`, `${a},SEND,x`), key, CONFIG);
  expect(tagsOf(read)).toEqual([
    [a, 'x'],
    [b, 'y'],
  ]);
});

it('live records need ids of their own, even beside their inputs', async () => {
  const live = (...lines) => readLive(setupOf(CONFIG), csv(...lines));
  await expectRefused(live(',text,route,tags', '0,Hi,SEND,x', '1,Bye,SEND,y'));
  expect((await live('id,text,route,tags', '0,Hi,SEND,x', '1,Bye,SEND,y')).records).toHaveLength(2);
  expect((await live(',text,route,tags', '1041,Hi,SEND,x', '1042,Bye,SEND,y')).records).toHaveLength(2);
});

it('numbered rows are not added to a key, where they would replace its first records', async () => {
  const { key } = await keyOf(KEY, CONFIG);
  await expectRefused(readKey(setupOf(CONFIG), csv(',text,gold', '0,New,z'), { addingTo: key }));
});

it('nor are they once some have been filtered out, unless their numbers are all new', async () => {
  const { key } = await keyOf(KEY, CONFIG);
  const add = (...rows) => readKey(setupOf(CONFIG), csv(',text,gold', ...rows), { addingTo: key });
  await expectRefused(add('1,New,z', '5,Newer,z'));
  expect((await add('2,New,z', '5,Newer,z')).key.map(({ id }) => id)).toEqual(['2', '5']);
});
