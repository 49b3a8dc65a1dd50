import { type Figure, ratio } from '../figures.ts';
import { get, withRuns } from '../jobs.ts';
import type { Session } from '../session.ts';
import { SHAPES } from '../workloads.ts';

export async function measure(session: Session): Promise<Figure[]> {
  const figures = [];
  for (const [shape, make] of Object.entries(SHAPES)) {
    const workload = make(5000);
    const send = await withRuns(session, workload);
    for (const [index, name] of ['d', 'e', 'f'].entries())
      await send('POST', `/runs?name=${name}&version=v2`, workload.encode(workload.run(index)));
    const comparison = get(send, '/comparison?before_version=v1&after_version=v2');
    const what = `Comparing 3 runs with 3 on 5,000 records (${shape}), over a report`;
    figures.push(await ratio(what, 6, comparison, get(send, '/runs/a/report')));
  }
  return figures;
}
