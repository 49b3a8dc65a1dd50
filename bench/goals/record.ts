import { type Figure, ratio } from '../figures.ts';
import { get, withRuns } from '../jobs.ts';
import type { Session } from '../session.ts';
import { SHAPES } from '../workloads.ts';

export async function measure(session: Session): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const shape of ['many outputs', 'one label'] as const) {
    const workload = SHAPES[shape](5000);
    const send = await withRuns(session, workload);
    // With the three that are there, these give the record its full ten other runs.
    for (const attempt of [1, 2, 3, 4, 5, 6, 7, 8])
      await send('POST', `/runs?name=other-${attempt}`, workload.encode(workload.run(attempt)));
    const record = get(send, `/runs/a/records/${workload.key[2500]!.id}`);
    figures.push(await ratio(`Opening one record, over a report (${shape})`, 1, record, get(send, '/runs/a/report')));
  }
  return figures;
}
