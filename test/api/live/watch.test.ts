import { expect, it } from 'vitest';
import { DAY_MS, HOUR_MS, hourOf } from '../../../src/engine/time.ts';
import { sql } from '../../support/api.ts';
import { liveWorkflow, traffic } from '../../support/live.ts';
import { startOwnServer } from '../../support/own-server.ts';

const inDays = (days: number) => new Date(Date.now() + days * DAY_MS);

/** Ticks at another time. The database is shared, so every other team's workflows are first marked as seen to. */
async function watchAt({ team }: { team: { id: string } }, time: Date) {
  const { tick } = await startOwnServer();
  const mark = `update live_streams set watched_hour = case when team_id <> $1 then $2::int end from workflows where id = workflow_id`;
  await sql(mark, [team.id, hourOf(time)]);
  await tick(time);
}

it('draws a round each week, from the arrival of the first record', async () => {
  const [weekly, other] = await Promise.all([liveWorkflow({ checks_per_week: 15 }), liveWorkflow()]);
  await Promise.all([weekly.stream(traffic('a', 100)), other.stream(traffic('a', 100))]);
  const roundsOf = async (w: typeof weekly) => (await w.get('/live/rounds')).data;
  const due = new Date((await weekly.get('/live')).next_draw_at);

  await watchAt(weekly, new Date(due.getTime() - HOUR_MS));
  expect(await roundsOf(weekly)).toEqual([]);
  await watchAt(weekly, due);
  await watchAt(other, due);
  expect(await roundsOf(weekly)).toMatchObject([{ number: 1, covers: 100, size: 15, created_by: 'Unseen' }]);
  expect(await roundsOf(other)).toEqual([]);

  await weekly.stream(traffic('b', 30));
  await watchAt(weekly, inDays(13));
  expect(await roundsOf(weekly)).toHaveLength(1);
  await watchAt(weekly, inDays(14));
  expect(await roundsOf(weekly)).toMatchObject([{ number: 2, covers: 30 }, { closed: true }]);
});

it('erases the old inputs that were never drawn, late arrivals too, and no figure changes', async () => {
  const w = await liveWorkflow({ keep_inputs_days: 30, time_field: 'at' });
  const old = traffic('old', 40, { at: inDays(-31), email: 'someone@example.com' });
  await w.stream([...old, ...traffic('new', 1, { at: inDays(-29), route: 'ASK' })]);
  const { ids } = await w.draw(10);
  await w.check(ids, (_, i) => (i < 2 ? 'needed_a_person' : 'fine'));
  const before = await w.statement();
  const hasInput = async (id: string) => (await w.get(`/live/records/${id}`)).input !== null;

  await watchAt(w, inDays(0));
  expect(await Promise.all(old.map(({ id }) => hasInput(id)))).toEqual(old.map(({ id }) => ids.includes(id)));
  expect(await hasInput('new0')).toBe(true);
  expect(await w.statement()).toEqual(before);
  expect(await w.stream(old)).toMatchObject({ received: 0, repeated: 40 });

  await w.stream(traffic('late', 1, { at: inDays(-200) }));
  await watchAt(w, inDays(0.5));
  expect([await hasInput('late0'), await hasInput('new0')]).toEqual([false, true]);
});

it('counts the days of a record that is dated in the future from its arrival', async () => {
  const w = await liveWorkflow({ keep_inputs_days: 30, time_field: 'at' });
  const early = traffic('early', 12, { at: inDays(400), email: 'someone@example.com' });
  await w.stream(early);
  const { ids } = await w.draw(10);
  const withInput = async () => {
    const records = await Promise.all(early.map(({ id }) => w.get(`/live/records/${id}`)));
    return records.flatMap(({ id, input }) => (input === null ? [] : id)).sort();
  };

  await watchAt(w, inDays(29));
  expect(await withInput()).toHaveLength(12);
  await watchAt(w, inDays(31));
  expect(await withInput()).toEqual(ids.sort());
});
