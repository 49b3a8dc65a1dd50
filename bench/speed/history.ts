import { type Session, sender } from '../session.ts';
import { SHAPES } from '../workloads.ts';
import { race } from './timing.ts';

/** How much more the first page of history costs at 10,000 runs than at 100: in the API, and in the browser. */
export async function historyGrowth(session: Session): Promise<{ api: number; page: number }> {
  const [few, many] = [await withRuns(session, 100), await withRuns(session, 10_000)];
  const ms = await race(
    { fewApi: () => few.api, manyApi: () => many.api, fewPage: () => few.page, manyPage: () => many.page },
    { warmUp: 10, timed: 25 },
  );
  return { api: ms.manyApi / ms.fewApi, page: ms.manyPage / ms.fewPage };
}

/** One run is posted, and its row copied: history reads nothing but rows. */
async function withRuns(session: Session, count: number) {
  const workload = SHAPES['one label'](50);
  const name = `history-of-${count}`;
  const send = await session.workflow(workload, name);
  await send('POST', `/runs?name=${name}&version=v0`, workload.encode(workload.run(0)));
  const copied = 'workflow_id, key, config, fingerprint, format, result, expected, received, size, created_by';
  await session.sql(
    `insert into runs (name, version, ${copied})
     select 'copy-' || n, 'v' || n / 5, ${copied} from runs, generate_series(2, ${count}) n where name = '${name}'`,
  );
  const browse = sender(session.url, { cookie: await signIn(session) });
  return { api: () => send('GET', '/runs'), page: () => browse('GET', `/workflows/${name}`) };
}

async function signIn({ url, token }: Session): Promise<string> {
  const form = { method: 'POST', headers: { origin: url }, body: new URLSearchParams({ token }) };
  const { headers } = await fetch(`${url}/sign-in`, { ...form, redirect: 'manual' });
  return headers.getSetCookie()[0]!.split(';')[0]!;
}
