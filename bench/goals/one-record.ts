import { type Contender, type Figure, ratio } from '../figures.ts';
import type { Session } from '../session.ts';
import { asJson, SHAPES } from '../workloads.ts';

/** The cost should be the same. Two timings of a few milliseconds differ by up to a quarter through noise alone. */
const THE_SAME = 1.25;

export async function measure(session: Session): Promise<Figure[]> {
  const [small, large] = [await postOneRecord(session, 200), await postOneRecord(session, 20_000)];
  return [await ratio('Posting one record, on a key of 20,000 over a key of 200', THE_SAME, large, small)];
}

async function postOneRecord(session: Session, keySize: number): Promise<Contender> {
  const workload = SHAPES['many outputs'](keySize);
  const send = await session.workflow(workload);
  const records = workload.run(0);
  return (round) => () => send('POST', '/runs/parts/records', asJson(records[round]));
}
