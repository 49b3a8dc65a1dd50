import { type Figure, ratio } from '../figures.ts';
import { postRun, withBareWorker } from '../jobs.ts';
import type { Session } from '../session.ts';
import { SHAPES } from '../workloads.ts';

export function measure(session: Session): Promise<Figure[]> {
  return withBareWorker(session, async (bare) => {
    const figures = [];
    for (const [shape, make] of Object.entries(SHAPES)) {
      const workload = make(5000);
      const post = postRun(await session.workflow(workload), workload);
      const what = `Posting 5,000 records (${shape}), over the bare Worker`;
      figures.push(await ratio(what, shape === 'CSV' ? 3 : 2, post, postRun(bare, workload)));
    }
    return figures;
  });
}
