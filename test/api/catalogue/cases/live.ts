import { expect } from 'vitest';
import { DAY_MS, HOUR_MS } from '../../../../src/engine/time.ts';
import { expectStatus, sql } from '../../../support/api.ts';
import { LIVE_CONFIG, liveWorkflow, traffic } from '../../../support/live.ts';
import { codesOf } from '../../../support/workflows.ts';
import { counted, refused, warned } from '../checks.ts';
import { blank, csv } from '../scene.ts';

const posted = (records, live = {}) => blank.send('PUT', '', { ...LIVE_CONFIG, live }).send('POST', '/live', records);
const draw = (scene, size = 50) => scene.send('POST', '/live/rounds', { size });
const check = (scene, ...checks) => scene.send('POST', '/live/checks', { checks });
const fine = (id) => ({ id, verdict: 'fine' });
const wrong = (id) => ({ id, verdict: 'needed_a_person' });
const timed = (at) => posted(traffic('a', 1, { at }), { time_field: 'at' });
const two = posted(traffic('a', 2));
const keyFrom = (...checks) => check(two, ...checks).send('POST', '/keys/from-checks');

/** A live post has no fingerprint to compare, so only its notes are. */
const noted = (stage, untidy, tidy) => ({
  action: 'tidies',
  async check(code, team) {
    expect(codesOf(expectStatus(await stage(untidy).play(team), 200).notes)).toContain(code);
    expect(codesOf(expectStatus(await stage(tidy).play(team), 200).notes)).not.toContain(code);
  },
});

/** These stages look at what was drawn, or need a past, so they act on a workflow and are no scene. */
const alerted = (stage, faulty, neighbour) => ({
  action: 'warns',
  async check(code) {
    const alertsAfter = async (value) => {
      const w = await liveWorkflow({ max_silent_error_rate: 0.05, time_field: 'at' });
      await stage(w, value);
      return codesOf((await w.get('/live/alerts')).data);
    };
    expect(await alertsAfter(faulty)).toEqual([code]);
    expect(await alertsAfter(neighbour)).toEqual([]);
  },
});

/** Ten days of 100 records, of which 80 go out. `today` changes the latest day's, by their place in it. */
function tenDays(w, today) {
  const now = Date.now() - HOUR_MS;
  const fields = (i) => ({
    at: now - Math.floor(i / 100) * DAY_MS,
    route: i % 100 < 80 ? 'OUT' : 'ASK',
    ...(i < 100 && today(i)),
  });
  return w.stream(traffic('a', 1000, fields));
}

/** Gives the workflow two weeks in which 20 records arrived each hour, until so many hours ago. */
async function arrivalsUntil(w, hoursAgo) {
  await w.stream(traffic('a', 1));
  const ofTeam = 'from workflows where team_id = $1';
  await sql(`delete from live_arrivals where workflow_id in (select id ${ofTeam})`, [w.team.id]);
  await sql(
    `insert into live_arrivals select id, date_bin('1 hour', now(), 'epoch') - make_interval(hours => ago), 20
    from generate_series($2::int, 336) as ago, (select id ${ofTeam}) as own`,
    [w.team.id, hoursAgo],
  );
}

export default {
  live_record_changed: refused(
    409,
    'a0',
    (kind) => two.send('POST', '/live', traffic('a', 1, { kind })),
    'bug',
    'bill',
  ),
  live_route_unknown: warned((route) => posted(traffic('a', 1, { route })), 'FAST', 'OUT'),
  bad_time: refused(422, 'yesterday', timed, 'yesterday', '2026-03-04'),
  ambiguous_time: refused(422, 'live.date_order', timed, '03/04/2026', '03/14/2026'),
  time_absent: noted(timed, '', '2026-03-04'),
  input_absent: noted((text) => posted(traffic('a', 1, { text })), undefined, 'Hello'),
  nothing_to_draw: refused(422, 'Draw again', (route) => draw(posted(traffic('a', 1, { route }))), 'ASK', 'OUT'),
  round_too_small: warned((size) => draw(posted(traffic('a', 20)), size), 9, 10),
  no_suspects: warned(
    (field) => draw(posted(traffic('a', 2, { judge: 'fail' }), { suspect_if: [{ field, equals: 'fail' }] })),
    'jugde',
    'judge',
  ),
  bad_check: refused(
    422,
    'a0',
    (word) => two.send('POST', '/live/checks', csv(`id,verdict\na0,${word}`)),
    'ok',
    'Fine',
  ),
  fine_but_corrected: refused(
    422,
    'a0',
    (kind) => check(draw(two), { ...fine('a0'), outputs: { kind } }),
    'bug',
    'bill',
  ),
  unknown_live_record: refused(422, 'a2', (id) => check(two, fine(id)), 'a2', 'a1'),
  open_round_waits: counted(check(draw(two), wrong('a0')).get('/live/statement'), {
    silent_error_rate: null,
    not_covered: 2,
  }),
  complaint_not_counted: counted(
    check(draw(two).send('POST', '/live', traffic('b', 1)), fine('a0'), fine('a1'), wrong('b0')).get('/live/statement'),
    { found: 0, silent_error_rate: { rate: 0 } },
  ),
  skipped_counts_against: counted(
    check(draw(two), fine('a0'), { id: 'a1', verdict: 'cant_tell' }).get('/live/statement'),
    { silent_error_rate: { rate: 0, low: 0, high: 0.5 } },
  ),
  checks_weighted: {
    action: 'counts',
    async check() {
      const w = await liveWorkflow();
      await w.stream(traffic('busy', 900));
      await w.round(10, 0);
      await w.stream(traffic('quiet', 100));
      await w.round(10, 5);
      expect(await w.statement()).toMatchObject({ checked: 20, found: 5, silent_error_rate: { rate: 0.05 } });
    },
  },
  no_whole_answers: refused(422, 'a0', keyFrom, wrong('a0'), fine('a0')),
  checks_left_out: warned((second) => keyFrom(fine('a0'), second), wrong('a1'), fine('a1')),
  key_from_checks: warned(
    (scene) => scene.report(traffic('a', 2)),
    keyFrom(fine('a0'), fine('a1')),
    two.key(traffic('a', 2)),
  ),
  over_limit: alerted((w, errors) => w.stream(traffic('a', 2000)).then(() => w.round(50, errors)), 6, 5),
  straight_through_shifted: alerted((w, out) => tenDays(w, (i) => i >= out && { route: 'ASK' }), 45, 72),
  failed_calls_shifted: alerted((w, failed) => tenDays(w, (i) => i < failed && { scored: false }), 25, 2),
  unknown_route_common: alerted((w, count) => tenDays(w, (i) => i < count && { route: 'FAST' }), 5, 4),
  new_value_common: alerted((w, count) => tenDays(w, (i) => i < count && { kind: 'bug' }), 10, 9),
  records_stopped: alerted(arrivalsUntil, 3, 0),
};
