import { expect, it } from 'vitest';
import { expectStatus, newWorkflow } from '../../support/api.ts';
import { decode, textOf, visitor } from './visitor.ts';

const W = '/workflows/w';
const IDS = Array.from({ length: 1002 }, (_, i) => `r${String(i).padStart(4, '0')}`);

/** In run a, every record is a silent error with a group, a trap and a wrong value of its own. Run b is right. */
async function manyOfEverything() {
  const config = {
    outputs: { tags: { type: 'set' } },
    routing: { map: { OUT: 'auto', ASK: 'review', STOP: 'block' } },
    thresholds: { floor: 0.3 },
    groups: { shop: { field: 'shop' } },
    trap_field: 'trap',
  };
  const key = IDS.map((id) => ({ id, tags: ['right'], shop: `shop-${id}`, trap: `trap-${id}` }));
  const { team, post } = await newWorkflow(config, key);
  const run = (tags, route = 'OUT') => IDS.map((id) => ({ id, route, tags: tags(id) }));
  await post(
    'a',
    run((id) => [
      { value: 'right', confidence: 0.9 },
      { value: `odd-${id}`, confidence: 0.4 },
    ]),
    'v1',
  );
  await post(
    'b',
    run(() => [{ value: 'right', confidence: 0.9 }]),
    'v1',
  );
  await post(
    'blocked',
    run(() => [{ value: 'right', confidence: 0.4 }], 'STOP'),
  );
  const open = async (path: string) => expectStatus(await visitor(team.admin).get(path), 200);
  const follow = (html: string, link: string) => open(decode(new RegExp(`href="([^"]*)"[^>]*>${link}`).exec(html)![1]));
  return { open, follow };
}

it('has a way on from every list that stops at 1,000 rows', async () => {
  const { open, follow } = await manyOfEverything();
  const report = await open(`${W}/runs/a`);
  const rest = await follow(report, 'See the rows that follow');
  for (const list of ['shop', 'trap', 'odd']) {
    const rowsIn = (html: string) => [...new Set(textOf(html).match(new RegExp(`${list}-r\\d+`, 'g')))];
    expect(rowsIn(report)).toHaveLength(1000);
    expect(rowsIn(rest)).toEqual([`${list}-r1000`, `${list}-r1001`]);
  }
  expect(rest).not.toContain('Next page');

  const flips = await follow(await open(`${W}/noise?version=v1`), 'Next page');
  expect(flips.match(/(?<=>)r\d{4}(?=<\/a>)/g)).toEqual(['r1000', 'r1001']);
  expect(flips).not.toContain('Next page');

  const replay = await follow(await open(`${W}/runs/blocked/what-if?floor=0.5`), 'Download the ids that need a replay');
  expect(replay.trim().split('\r\n')).toEqual(['id', ...IDS]);
});
