import { type Contender, type Figure, ratio } from '../figures.ts';
import type { Session } from '../session.ts';
import { asJson, SHAPES } from '../workloads.ts';

/** The cost should be the same. Two timings of a few milliseconds differ by up to a quarter through noise alone. */
const THE_SAME = 1.25;

export async function measure(session: Session): Promise<Figure[]> {
  const [small, large] = [await postsOn(session, 200), await postsOn(session, 20_000)];
  const sizes = 'on a key of 20,000 over a key of 200';
  return [
    await ratio(`Posting one record, ${sizes}`, THE_SAME, large.next, small.next),
    await ratio(`Opening a run, ${sizes}`, THE_SAME, large.first, small.first),
  ];
}

/** Posts a record to a run that is under way, or as the first of a new run. */
async function postsOn(session: Session, keySize: number): Promise<{ next: Contender; first: Contender }> {
  const workload = SHAPES['many outputs'](keySize);
  const send = await session.workflow(workload);
  const records = workload.run(0);
  return {
    next: (round) => () => send('POST', '/runs/parts/records', asJson(records[round])),
    first: (round) => () => send('POST', `/runs/round-${round}/records`, asJson(records[round])),
  };
}
