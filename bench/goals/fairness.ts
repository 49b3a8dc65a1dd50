// Times team B's requests while team A slips up, against the same requests while A does as much work properly.
import { request } from 'node:http';
import { setTimeout } from 'node:timers/promises';
import { type Figure, millisecondsOf, ratioOfMedians } from '../figures.ts';
import { bearer, type Send, type Session } from '../session.ts';
import { asJson, type Row, SHAPES, type Workload } from '../workloads.ts';

const GOAL = 3;
const TIMED_REQUESTS = 15;

type Job = () => Promise<unknown>;

interface Load {
  what: string;
  /** Each of these is one round of A's work, which is repeated for as long as B is being timed. */
  slip: Job;
  proper: Job;
  ofTeamB: Job;
}

export async function measure(session: Session): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const prepare of [stalledUploads, manyReports, heavySweep, runForEachRecord]) {
    const { what, slip, proper, ofTeamB } = await prepare(session);
    const [calm, strained] = [await timeBeside(proper, ofTeamB), await timeBeside(slip, ofTeamB)];
    figures.push(ratioOfMedians(`B's median while A ${what}`, GOAL, strained.times, calm.times), {
      what: `B's refusals while A ${what}`,
      measured: strained.refusals,
      goal: 0,
      unit: '',
    });
  }
  return figures;
}

async function timeBeside(load: Job, job: Job): Promise<{ times: number[]; refusals: number }> {
  let isTiming = true;
  const loading = (async () => {
    while (isTiming) await load();
  })();
  await setTimeout(500);
  const times: number[] = [];
  let refusals = 0;
  while (times.length < TIMED_REQUESTS) times.push(await millisecondsOf(() => job().catch(() => refusals++)));
  isTiming = false;
  await loading;
  return { times, refusals };
}

async function stalledUploads(session: Session): Promise<Load> {
  const workload = SHAPES['many outputs'](500);
  const team = await session.addTeam();
  const [a, b] = [await team.workflow(workload, 'w'), await session.workflow(workload)];
  const body = workload.encode(workload.run(0));
  const stall = async (headers: object): Promise<void> => {
    const options = { method: 'POST', agent: false, headers: { ...bearer(team.token), ...headers } };
    const sending = request(`${session.url}/v1/workflows/w/runs`, options).on('error', () => {});
    sending.write(body.bytes.subarray(0, 20_000));
    await setTimeout(2000);
    sending.destroy();
  };
  return {
    what: 'stalls two uploads',
    slip: () => Promise.all([stall({ 'transfer-encoding': 'chunked' }), stall({ 'content-length': 7_000_000 })]),
    proper: () => Promise.all([a('POST', '/runs', body), a('POST', '/runs', body), setTimeout(2000)]),
    ofTeamB: () => Promise.all([b('GET', '/keys'), b('POST', '/runs', body)]),
  };
}

async function manyReports(session: Session): Promise<Load> {
  const a = await withRun(session, SHAPES['one label'](2000));
  const b = await withRun(session, SHAPES['one label'](20_000));
  const report = () => a('GET', '/runs/a/report');
  return {
    what: 'keeps 50 small reports in flight',
    slip: () => Promise.all(Array.from({ length: 50 }, report)),
    proper: report,
    ofTeamB: () => b('GET', '/runs/a/report'),
  };
}

async function heavySweep(session: Session): Promise<Load> {
  const a = await withRun(session, ofManyValues());
  const b = await withRun(session, SHAPES['many outputs'](500));
  const sweep = asJson({ sweep: { floor: true, from: 0, to: 1, step: 0.01 } });
  return {
    what: 'sweeps a floor over 900 records of 200 values',
    slip: () => a('POST', '/runs/a/what-if', sweep).catch(allowRefusal),
    proper: () => a('GET', '/runs/a/report'),
    ofTeamB: () => b('GET', '/runs/a/report'),
  };
}

async function runForEachRecord(session: Session): Promise<Load> {
  const workload = SHAPES['one label'](5000);
  const [a, b] = [await (await session.addTeam()).workflow(workload), await session.workflow(workload)];
  const records = workload.run(0).map(asJson);
  let [rounds, sent] = [0, 0];
  const burst = (nameOf: (index: number) => string) => () => {
    rounds++;
    const post = (body: (typeof records)[number], index: number) =>
      a('POST', `/runs/${nameOf(index)}/records`, body).catch(allowRefusal);
    return Promise.all(records.slice(0, 1500).map(post));
  };
  return {
    what: 'posts 1,500 records, each under its own run name',
    slip: burst((index) => `execution-${rounds}-${index}`),
    proper: burst(() => `round-${rounds}`),
    ofTeamB: () => b('POST', '/runs/b/records', records[sent++]),
  };
}

/** Gives a new team a workflow that has the run "a". */
async function withRun(session: Session, workload: Workload): Promise<Send> {
  const send = await (await session.addTeam()).workflow(workload);
  await send('POST', '/runs?name=a', workload.encode(workload.run(0)));
  return send;
}

function ofManyValues(): Workload {
  const values = Array.from({ length: 200 }, (_, index) => `v${index}`);
  const rows = (more: (id: number) => Row): Row[] =>
    Array.from({ length: 900 }, (_, id) => ({ id: `r${id}`, ...more(id) }));
  const stated = (id: number) => values.map((value, index) => ({ value, confidence: ((id + index) % 100) / 100 }));
  return {
    config: { outputs: { tags: { type: 'set' } }, routing: { map: { OUT: 'auto' } } },
    key: rows(() => ({ tags: values })),
    run: () => rows((id) => ({ route: 'OUT', tags: stated(id) })),
    encode: asJson,
  };
}

/** A's slip may well be refused, but no other error is expected. */
function allowRefusal(error: Error): void {
  if (!/ answered (409|422|429)/.test(error.message)) throw error;
}
