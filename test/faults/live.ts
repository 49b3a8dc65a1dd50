import type { Sql } from '../../src/cli/server/bridge.ts';
import type { Job } from './jobs.ts';
import type { Ledger } from './ledger.ts';
import { runNumbered, WORKFLOW } from './workflow.ts';

const LIVE = `${WORKFLOW}/live`;

/** What senders were told of live traffic. */
export class LiveLedger {
  readonly posts: { ids: string[]; acknowledged: boolean }[] = [];
  readonly rounds: { number: number; covers: number; size: number }[] = [];
  /** Each batch of checks has a note of its own. */
  readonly checks: { note: string; count: number; tried: number }[] = [];
}

/** Posts some records twice at once, and sometimes gives up after one try. */
export async function postLive({ send, ledger, dice, number }: Job) {
  // The odd number sends the first record out, so that there is always something to draw.
  const records = runNumbered(2 * number + 1).map((record) => ({
    ...record,
    id: `${number}-${record.id}`,
    text: 'Hi',
  }));
  const tries = dice.chance(0.2) ? 1 : undefined;
  const answers = await Promise.all([1, 2].map(() => send([200], 'POST', LIVE, records, tries)));
  const acknowledged = answers.some(({ ok }) => ok);
  ledger.live.posts.push({ ids: records.map(({ id }) => id), acknowledged });
  if (acknowledged)
    await send([409], 'POST', LIVE, [
      { ...records[0], id: `refused-${number}` },
      { ...records[1], tags: ['other'] },
    ]);
}

export async function drawLive(job: Job) {
  await postLive(job);
  const { ok, body } = await job.send([201, 422], 'POST', `${LIVE}/rounds`, { size: 12 });
  if (ok) job.ledger.live.rounds.push(body);
  return ok ? body.number : undefined;
}

/** Every other round is all errors, so that `over_limit` keeps opening and closing. */
export async function checkLive(job: Job) {
  const { send, ledger, number } = job;
  const round = await drawLive(job);
  if (!round) return;
  const { body } = await send([200], 'GET', `${LIVE}/rounds/${round}/records`);
  const [note, verdict] = [`batch ${number}`, round % 2 ? 'needed_a_person' : 'fine'];
  const checks = body.data.map(({ id }) => ({ id, verdict, note }));
  const { ok, tried } = await send([201], 'POST', `${LIVE}/checks`, { checks });
  if (ok) ledger.live.checks.push({ note, count: checks.length, tried });
}

const inRound = (table: string, condition = 'true') =>
  `(select count(*) from ${table} where round = it.number and ${condition})`;

/** What must be true of every row of a table. Only the main workflow is left by then. */
const RULES = [
  ['live_streams', 'records = (select count(*) from live_records)'],
  ['live_streams', 'records = (select sum(records) from live_tallies)'],
  [
    'live_tallies',
    `records = (select count(*) from live_records
      where (round, stratum, route, date_bin('1 hour', at, 'epoch')) = (it.round, it.stratum, it.route, it.hour))`,
  ],
  ['live_rounds', `covers = ${inRound('live_records', "stratum <> 'held'")} and size = ${inRound('live_draws')}`],
  ['live_rounds', "1 = (select count(*) from activity where action = 'round_drawn' and subject = it.number::text)"],
  ['live_records', 'round <= (select next_round from live_streams)'],
  ['live_draws', 'round = (select round from live_records where id = it.id)'],
  [
    'live_draws',
    'verdict is not distinct from (select verdict from live_checks where id = it.id order by sequence desc limit 1)',
  ],
  [
    "(select action, lag(action) over (partition by subject order by id) as before from activity where action like 'alert%')",
    "action <> coalesce(before, 'alert_closed')",
  ],
];

export async function auditLive(ledger: Ledger, sql: Sql) {
  for (const [table, condition] of RULES)
    for (const { holds, start } of await sql(
      `select ${condition} as holds, left(it::text, 160) as start from ${table} it`,
    ))
      ledger.check('live', holds === true, `${table} ${start} fails ${condition}`);

  const stored = new Set((await sql('select id from live_records')).map(({ id }) => id as string));
  ledger.check('refused', ![...stored].some((id) => id.startsWith('refused')), 'a refused live record is stored');
  for (const { ids, acknowledged } of ledger.live.posts) {
    const there = ids.filter((id) => stored.has(id)).length;
    const holds = there === ids.length || (!acknowledged && there === 0);
    ledger.check(acknowledged ? 'acknowledged' : 'abandoned', holds, `${there} of the live records ${ids} are stored`);
  }
  for (const { number, covers, size } of ledger.live.rounds) {
    const found = await sql('select from live_rounds where (number, covers, size) = ($1, $2, $3)', [
      number,
      covers,
      size,
    ]);
    const toldOf = ledger.live.rounds.filter((round) => round.number === number);
    ledger.check(
      'acknowledged',
      found.length === 1 && toldOf.length === 1,
      `round ${number} is not as one sender was told`,
    );
  }
  // Checks are only appended, so a batch that was sent again after a lost reply may be there twice, and changes nothing.
  for (const { note, count, tried } of ledger.live.checks) {
    const times = (await sql('select from live_checks where note = $1', [note])).length / count;
    ledger.check(
      'acknowledged',
      Number.isInteger(times) && times >= 1 && times <= tried,
      `${note} is there ${times} times`,
    );
  }
}
