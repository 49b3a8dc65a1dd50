import { type Contender, type Figure, ratio } from '../figures.ts';
import { get, postRun, sweep, withRuns } from '../jobs.ts';
import type { Session } from '../session.ts';
import { SHAPES } from '../workloads.ts';

export async function measure(session: Session): Promise<Figure[]> {
  const [small, large] = [await jobsAt(session, 500), await jobsAt(session, 5000)];
  const figures = [];
  for (const [name, job] of Object.entries(large))
    figures.push(await ratio(`${name}, at 5,000 records over 500`, 12, job, small[name]!));
  return figures;
}

async function jobsAt(session: Session, records: number): Promise<Record<string, Contender>> {
  const workload = SHAPES['many outputs'](records);
  const { key, encode } = workload;
  const send = await withRuns(session, workload);
  const sendToOther = await session.workflow(workload);
  return {
    'Freezing a key': (round) => {
      const changed = encode(key.with(0, { ...key[0], id: `new-${round}` }));
      return () => sendToOther('POST', '/keys?reason=bench', changed);
    },
    'Posting a run': postRun(send, workload),
    'A report': get(send, '/runs/a/report'),
    'Judgments as CSV': get(send, '/runs/a/records?format=csv'),
    'A comparison': get(send, '/comparison?before=a&after=b'),
    'Variance of three runs': get(send, '/variance?version=v1'),
    'Key gaps in three runs': get(send, '/key-gaps?version=v1'),
    'A gate sweep': sweep(send, workload, 'gate'),
    Suggestions: get(send, '/runs/a/suggestions'),
  };
}
