import type { Send, Session } from '../session.ts';
import { asJson, type Workload } from '../workloads.ts';
import { type Contender, race, roundsFor } from './timing.ts';

const VARIANCE_RUNS = ['a', 'b', 'c'];

export type Operation = keyof ReturnType<typeof operations>;

export interface Timed {
  ms: Record<Operation, number>;
  roundTrips: Record<Operation, number>;
}

/** Times every operation through HTTP on one workflow, beside the floor on the same bytes. */
export async function timeOperations(session: Session, floor: Send, workload: Workload): Promise<Timed> {
  const send = await session.workflow(workload);
  const sendToKeys = await session.workflow(workload);
  for (const [i, name] of VARIANCE_RUNS.entries())
    await send('POST', `/runs?name=${name}&version=v1`, workload.encode(workload.run(-2 - i)));

  const roundTrips: Record<string, number> = {};
  const counting = Object.entries<Contender>(operations(workload, send, sendToKeys, floor)).map(([name, prepare]) => [
    name,
    async (round: number) => {
      const job = await prepare(round);
      return async () => {
        const before = session.roundTrips();
        await job();
        roundTrips[name] = session.roundTrips() - before;
      };
    },
  ]);
  const ms = await race(Object.fromEntries(counting), roundsFor(workload.key.length));
  return { ms, roundTrips } as Timed;
}

function operations(workload: Workload, send: Send, sendToKeys: Send, floor: Send) {
  const { config, key, run, encode } = workload;
  const post =
    (to: Send, path: (round: number) => string, rows: (round: number) => Workload['key'], write = encode): Contender =>
    (round) => {
      const body = write(rows(round));
      return () => to('POST', path(round), body);
    };
  const get =
    (path: string): Contender =>
    () =>
    () =>
      send('GET', path);
  const sweep = asJson({
    sweep: { gate: Object.keys(config.thresholds!.auto_publish!)[0], from: 0, to: 1, step: 0.01 },
  });
  const oneByOne = run(-1);
  const grownKey = (round: number) => key.with(0, { ...key[0], id: `new-${round}` });
  return {
    floor: post(floor, () => '/', run),
    'post a run': post(send, (round) => `/runs?name=whole-${round}`, run),
    'post it as JSON': post(
      send,
      (round) => `/runs?name=json-${round}`,
      (round) => run(1000 + round),
      asJson,
    ),
    report: get('/runs/a/report'),
    'report as text': get('/runs/a/report?format=text'),
    'a page of judgments': get('/runs/a/records'),
    'judgments as CSV': get('/runs/a/records?format=csv'),
    comparison: get('/comparison?before=a&after=b'),
    'variance of 3 runs': get('/variance?version=v1'),
    'key gaps in 3 runs': get('/key-gaps?version=v1'),
    'sweep of 101 steps': (() => () => send('POST', '/runs/a/what-if', sweep)) as Contender,
    suggestions: get('/runs/a/suggestions'),
    'post one record': post(
      send,
      () => '/runs/parts/records',
      (round) => [oneByOne[round]!],
    ),
    'fetch inputs': get('/inputs'),
    'freeze a key': post(sendToKeys, () => '/keys?reason=bench', grownKey),
  };
}
