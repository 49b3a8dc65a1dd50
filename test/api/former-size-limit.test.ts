// A key or a run could once take 12 MiB. These are grown in the database, since no request can make one now.
import { expect, it } from 'vitest';
import { expectRefusal, expectStatus, newWorkflow, sql } from '../support/api.ts';
import { startOwnServer } from '../support/own-server.ts';

const MiB = 1024 * 1024;
const CONFIG = { outputs: { tags: { type: 'set' } }, routing: { map: { OUT: 'auto' } }, input_field: 'text' };
const OF_TEAM = 'workflow_id in (select id from workflows where team_id = $1)';
const TAGS = Array.from({ length: 50 }, (_, n) => `${n}`.padEnd(200, 'x'));
/** Each takes 10 KB. */
const records = (length: number, prefix = 'r') =>
  Array.from({ length }, (_, n) => ({ id: `${prefix}${n}`, text: 'x', tags: TAGS }));

it('lets a key of 10 MiB be ruled on, added to and erased from, up to the former limit', async () => {
  const { team, path } = await newWorkflow(CONFIG, records(2));
  await sql(
    `insert into key_records (workflow_id, id, since, body, input_digest)
    select workflow_id, 'r' || n, since, replace(body, '"r0"', '"r' || n || '"'), input_digest
    from key_records, generate_series(2, 1030) as n where id = 'r0' and ${OF_TEAM}`,
    [team.id],
  );
  // The shared server has the small key in its memory.
  const send = (await startOwnServer()).as(team.admin, path);
  const rulings = [{ id: 'r0', output: 'tags', value: 'new', ruling: 'add' }];
  expectStatus(await send('POST', '/rulings', { rulings }), 201);
  expectStatus(await send('POST', '/keys?add=true&reason=more', records(2, 'more')), 201);
  expectStatus(await send('DELETE', '/keys/current/records/r0'), 200);
  expectRefusal(await send('POST', '/keys?add=true&reason=more', records(250, 'many')), 413, '9 MiB');
});

it('lets a run that was collecting at 10 MiB finish, up to the former limit', async () => {
  const key = records(2);
  const { team, send } = await newWorkflow(CONFIG, key);
  const [first, last] = key.map((record) => ({ ...record, route: 'OUT' }));
  expectStatus(await send('POST', '/runs/r/records', first), 200);
  const finishFrom = async (size: number) => {
    await sql(`update runs set size = $2 where ${OF_TEAM}`, [team.id, size]);
    const { body } = await send('POST', '/runs/r/records', last);
    return body.code ?? body.status;
  };
  expect(await finishFrom(9 * MiB)).toBe('too_large_to_store');
  expect(await finishFrom(12 * MiB)).toBe('too_large_to_store');
  expect(await finishFrom(10 * MiB)).toBe('graded');
});
