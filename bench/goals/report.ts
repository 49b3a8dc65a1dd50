import { type Figure, ratio } from '../figures.ts';
import { get, postRun, withBareWorker, withRuns } from '../jobs.ts';
import type { Session } from '../session.ts';
import { SHAPES } from '../workloads.ts';

export function measure(session: Session): Promise<Figure[]> {
  return withBareWorker(session, async (bare) => {
    const figures = [];
    for (const [shape, make] of Object.entries(SHAPES)) {
      const workload = make(5000);
      const report = get(await withRuns(session, workload), '/runs/a/report');
      const what = `A report on 5,000 records (${shape}), over the bare Worker`;
      figures.push(await ratio(what, 1.5, report, postRun(bare, workload)));
    }
    return figures;
  });
}
