import { describe, expect, it } from 'vitest';
import { expectStatus } from '../../support/api.ts';
import { LIVE_CONFIG, liveWorkflow, traffic } from '../../support/live.ts';
import { codesOf } from '../../support/workflows.ts';

type Live = Awaited<ReturnType<typeof liveWorkflow>>;

/** Read from the activity, which no request to read it brings up to date. */
const changesIn = async (w: Live) =>
  (await w.get('/activity')).data
    .flatMap(({ action, subject }) => (action.startsWith('alert_') ? `${action} ${subject}` : []))
    .reverse();

describe('over_limit', () => {
  it('opens with the last check of a round, once, and closes by itself', async () => {
    const w = await liveWorkflow({ max_silent_error_rate: 0.05 });
    await w.stream(traffic('a', 500));
    const { ids } = await w.draw(20);
    await w.check(ids.slice(0, 19), (_, i) => (i < 5 ? 'needed_a_person' : 'fine'));
    expect(await changesIn(w)).toEqual([]);
    await w.check(ids.slice(19));
    expect(await changesIn(w)).toEqual(['alert_opened over_limit']);
    expect((await w.team.send('GET', '/v1/workflows')).body.data[0].alerts).toMatchObject([{ code: 'over_limit' }]);

    const [{ since }] = (await w.get('/live/alerts')).data;
    await Promise.all([w.check(ids.slice(19), () => 'needed_a_person'), w.get('/live/alerts'), w.get('/live/alerts')]);
    expect((await w.get('/live/alerts')).data).toMatchObject([{ since, message: expect.stringContaining('6 of 20') }]);
    await w.check(ids);
    expect(await changesIn(w)).toEqual(['alert_opened over_limit', 'alert_closed over_limit']);
  });

  it('opens when the next draw closes a round, and closes when the limit goes', async () => {
    const w = await liveWorkflow({ max_silent_error_rate: 0.05 });
    await w.stream(traffic('a', 500));
    await w.check((await w.draw(20)).ids.slice(0, 10), () => 'needed_a_person');
    await w.stream(traffic('b', 1));
    await w.draw(1);
    expect(await changesIn(w)).toEqual(['alert_opened over_limit']);
    await w.configure({ live: {} });
    expect((await w.get('/live/alerts')).data).toEqual([]);
  });
});

it('unknown_route_common closes once the route has a meaning', async () => {
  const w = await liveWorkflow();
  await w.stream([...traffic('a', 50), ...traffic('fast', 10, { route: 'FAST' })]);
  expect(codesOf((await w.get('/live/alerts')).data)).toEqual(['unknown_route_common']);
  await w.configure({ routing: { map: { ...LIVE_CONFIG.routing.map, FAST: 'auto' } } });
  expect(expectStatus(await w.send('GET', '/live/alerts'), 200).data).toEqual([]);
});
