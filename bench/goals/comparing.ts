import { LIMITS } from '../../src/limits.ts';
import type { Figure } from '../figures.ts';
import type { Session } from '../session.ts';
import { seeded } from '../simulations/random.ts';
import { asJson, type Workload } from '../workloads.ts';

const MOST_SECONDS = 5;
const random = seeded(15);

export async function measure(session: Session): Promise<Figure[]> {
  const figures = [];
  for (const [what, workload] of Object.entries(heaviest())) {
    const send = await session.workflow(workload);
    const body = asJson(workload.run(0));
    const start = performance.now();
    await send('POST', '/runs', body);
    const seconds = (performance.now() - start) / 1000;
    figures.push({ what: `Posting ${what}`, measured: seconds, goal: MOST_SECONDS, unit: ' s' });
  }
  return figures;
}

/** Each key is at a limit, and no value of a run equals its answer, so that no comparison is spared. */
function heaviest(): Record<string, Workload> {
  const similar = { type: 'text', min_similarity: 0.5 } as const;
  const near = { type: 'number', tolerance: 30 } as const;
  const rows = (count: number, row: () => object) => () => Array.from({ length: count }, row);
  const most = LIMITS.valuesPerOutput;
  return {
    'the most text under min_similarity': workloadOf(similar, LIMITS.similarity / 1000 ** 2, () => letters(1000)),
    'the most rows with a tolerance': workloadOf(
      { type: 'rows', fields: { amount: near } },
      LIMITS.rowPairing / most ** 2,
      rows(most, () => ({ amount: Math.floor(random() * 1000) })),
    ),
    'the most rows with min_similarity': workloadOf(
      { type: 'rows', fields: { item: similar } },
      LIMITS.rowPairing / most ** 2,
      rows(most, () => ({ item: letters(22) })),
    ),
  };
}

function workloadOf(output: Workload['config']['outputs'][string], size: number, value: () => unknown): Workload {
  const records = () => Array.from({ length: size }, (_, id) => ({ id, answer: value() }));
  return {
    config: { outputs: { answer: output }, routing: { by: 'all_auto' } },
    key: records(),
    run: records,
    encode: asJson,
  };
}

function letters(count: number): string {
  return Array.from({ length: count }, () => String.fromCharCode(97 + Math.floor(random() * 26))).join('');
}
