import { type Figure, ratio } from '../figures.ts';
import { get, sweep, withRuns } from '../jobs.ts';
import type { Session } from '../session.ts';
import { SHAPES } from '../workloads.ts';

export async function measure(session: Session): Promise<Figure[]> {
  const workload = SHAPES['many outputs'](5000);
  const send = await withRuns(session, workload);
  const report = get(send, '/runs/a/report');
  return [
    await ratio('A gate sweep of 101 steps, over a report', 8, sweep(send, workload, 'gate'), report),
    await ratio('A floor sweep of 101 steps, over a report', 8, sweep(send, workload, 'floor'), report),
  ];
}
