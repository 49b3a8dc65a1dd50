import { expect, it } from 'vitest';
import { expectRefusal, expectStatus, newWorkflow } from '../support/api.ts';

const config = { outputs: { tags: { type: 'set' } }, routing: { map: { OUT: 'auto' } } };
const key = ['a', 'b'].map((id) => ({ id, tags: ['x'] }));
const runWith = (a, b = a) => [a, b].map((more, i) => ({ ...key[i], route: 'OUT', ...more }));

it('a run is regraded by a new group only where it kept one label for every record', async () => {
  const workflow = await newWorkflow(config, key);
  await workflow.post('single', runWith({ desk: 'north' }, { desk: 'south' }));
  await workflow.post('listed', runWith({ desk: ['north', 'south'] }, { desk: 'south' }));
  await workflow.post('joined', runWith({ desk: 'north | south' }, { desk: 'south' }));
  const grouped = { ...config, groups: { desk: { field: 'desk', from: 'predictions' } } };
  expectStatus(await workflow.send('PUT', '', grouped), 200);

  const { groups } = await workflow.get('/runs/single/report?config=current');
  expect(groups.desk.map((row) => row.name)).toEqual(['north', 'south']);
  for (const name of ['listed', 'joined'])
    expectRefusal(await workflow.send('GET', `/runs/${name}/report?config=current`), 409, 'desk', 'again');
});

it("key gaps follow a key that has outgrown the run's config", async () => {
  const allowing = (...tags) => ({ ...config, allowed_values: { tags } });
  const workflow = await newWorkflow(allowing('x', 'y'), key);
  await workflow.post('a', runWith({ tags: ['x', 'z'] }, { tags: ['x', 'y'] }));
  expectStatus(await workflow.send('PUT', '', allowing('x', 'y', 'z')), 200);
  const rulings = [{ id: 'a', output: 'tags', value: 'z', ruling: 'add' }];
  expectStatus(await workflow.send('POST', '/rulings', { rulings }), 201);

  expect((await workflow.get('/key-gaps?runs=a')).data).toMatchObject([{ id: 'b', value: 'y' }]);
});
