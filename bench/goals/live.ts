import { EventEmitter, once } from 'node:events';
import { bundleWorker } from '../../scripts/bundle.ts';
import { startServer } from '../../src/cli/server/server.ts';
import { thousands } from '../../src/engine/live/words.ts';
import { DAY_MS, HOUR_MS } from '../../src/engine/time.ts';
import { LIMITS } from '../../src/limits.ts';
import { type Contender, type Figure, millisecondsOf, ratio } from '../figures.ts';
import { get } from '../jobs.ts';
import { checkRound, LIVE_CONFIG, liveWorkflow, postWeek, tickets, WEEK_MS } from '../live-traffic.ts';
import { watchHeap } from '../memory/heap.ts';
import { bearer, type Send, type Session, sender, startSession } from '../session.ts';
import { asJson } from '../workloads.ts';

const WEEKS = 10;
const SMALL = 10_000;
/** Storing a million records takes some minutes. LIVE_RECORDS sets fewer, for a quick look. */
const LARGE = Number(process.env.LIVE_RECORDS ?? 1_000_000);
const HEAP_MB = 128;

const TODAY = Math.floor(Date.now() / DAY_MS) * DAY_MS;
const START = TODAY - WEEKS * WEEK_MS;

export async function measure(session: Session): Promise<Figure[]> {
  const figures = [await roundTrips(session), await batchOverBareInsert(session)];
  const small = await jobsOn(await filled(session, SMALL));
  const before = await liveBytes(session);
  const large = await jobsOn(await filled(session, LARGE));
  const detail = 'Tables and indexes, with an input of 200 characters and one label';
  const bytes = ((await liveBytes(session)) - before) / LARGE;
  figures.push({
    what: 'Stored for each live record',
    measured: Math.round(bytes),
    goal: 1000,
    unit: ' bytes',
    detail,
  });
  for (const [name, job] of Object.entries(large))
    figures.push(await ratio(`${name}, at ${thousands(LARGE)} stored over ${thousands(SMALL)}`, 2, job, small[name]!));
  return [...figures, ...(await costOfDraws(session))];
}

/** Ten weeks of traffic, each with its checked round, and then an open round. */
async function filled(session: Session, records: number): Promise<Send> {
  const send = await liveWorkflow(session, `filled-${records}`);
  for (let week = 0; week < WEEKS; week++) {
    await postWeek(send, records / WEEKS, START + week * WEEK_MS);
    await checkRound(send);
  }
  await send('POST', '/live', asJson(tickets(100, TODAY, HOUR_MS)));
  await send('POST', '/live/rounds', asJson({ size: 50 }));
  return send;
}

async function jobsOn(send: Send): Promise<Record<string, Contender>> {
  const month = (offset: number): string => {
    const [from, to] = [20, 50].map((days) => new Date(START + days * DAY_MS + offset).toISOString());
    return `/live/statement?from=${from}&to=${to}`;
  };
  return {
    'Posting one live record': post(send, 1),
    'Posting 1,000 live records': post(send, 1000),
    'Taking the next record and checking it': () => async () => {
      const { record } = JSON.parse(`${await send('POST', '/live/checks/next')}`);
      await send('POST', '/live/checks', asJson({ checks: [{ id: record.id, verdict: 'fine' }] }));
    },
    "A month's statement": get(send, month(0)),
    "A month's statement that starts and ends within an hour": get(send, month(HOUR_MS / 2)),
  };
}

function post(send: Send, records: number): Contender {
  return () => {
    const body = asJson(tickets(records, Date.now() - HOUR_MS, HOUR_MS));
    return () => send('POST', '/live', body);
  };
}

async function roundTrips({ database, token }: Session): Promise<Figure> {
  const posts = new EventEmitter();
  const logged = once(posts, 'logged');
  const own = await startServer({ database, log: (line) => line.includes('"POST"') && posts.emit('logged', line) });
  try {
    const send = await liveWorkflow({ url: own.url, token }, 'one');
    await send('POST', '/live', asJson(tickets(1, TODAY, 0)[0]));
    const measured = JSON.parse((await logged)[0]).round_trips;
    return { what: 'Round trips for one live record', measured, goal: 2, unit: '' };
  } finally {
    await own.close();
  }
}

async function batchOverBareInsert(session: Session): Promise<Figure> {
  await session.sql('create table live_floor (like live_records including all)');
  const bare = await startServer({
    database: session.database,
    script: await bundleWorker('bench/floors/live-worker.ts'),
  });
  try {
    const send = await liveWorkflow(session, 'batches');
    return await ratio('1,000 live records, over a bare insert', 2, post(send, 1000), post(sender(bare.url), 1000));
  } finally {
    await bare.close();
    await session.sql('drop table live_floor');
  }
}

/** A draw that follows a change of `suspect_if` is the heaviest, as it reads every record again. */
async function costOfDraws(session: Session): Promise<Figure[]> {
  const records = LARGE / WEEKS;
  const send = await liveWorkflow(session, 'draws');
  const draw = (through: Send) => through('POST', '/live/rounds', asJson({ size: 50 }));
  const postThenSuspect = async (confidence_below: number): Promise<void> => {
    await postWeek(send, records, START, 1);
    const suspect_if = [{ output: 'topic', confidence_below }];
    await send('PUT', '', asJson({ ...LIVE_CONFIG, live: { ...LIVE_CONFIG.live, suspect_if } }));
  };
  const what = `draw over ${thousands(records)} that flags its suspects again`;
  await postThenSuspect(0.55);
  const seconds = (await millisecondsOf(() => draw(send))) / 1000;
  await postThenSuspect(0.6);

  const script = await bundleWorker('bench/memory/watched.ts');
  const watched = await startSession(session.database, { script, inspect: true });
  const heap = await watchHeap(watched.inspectorUrl!);
  try {
    // The stops to measure can make it overrun its time. By then it has read many pages, all of one size.
    const peak = await heap.peakDuring(() =>
      draw(sender(`${watched.url}/v1/workflows/draws`, bearer(session.token))).catch((error) => {
        if (!error.message.includes('too_slow')) throw error;
      }),
    );
    return [
      { what: `Time of a ${what}`, measured: seconds, goal: LIMITS.answerSeconds, unit: ' s' },
      { what: `Heap in a ${what}`, measured: Number.parseInt(peak, 10), goal: HEAP_MB, unit: ' MB' },
    ];
  } finally {
    heap.close();
    await watched.close();
  }
}

async function liveBytes({ sql }: Session): Promise<number> {
  const [size] = await sql(`
    select sum(pg_total_relation_size(oid)) as bytes from pg_class where relkind = 'r' and relname like 'live\\_%'`);
  return Number(size!.bytes);
}
