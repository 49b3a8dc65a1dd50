import { type Figure, ratio } from '../figures.ts';
import { postRun, withBareWorker } from '../jobs.ts';
import type { Session } from '../session.ts';
import { seeded } from '../simulations/random.ts';
import { asJson, type Workload } from '../workloads.ts';

const ITEMS = 'tea bun milk rice soap pears candles batteries flour coffee lemons string'.split(' ');

export function measure(session: Session): Promise<Figure[]> {
  return withBareWorker(session, async (bare) => {
    const figures = [];
    for (const isRespelt of [false, true]) {
      const workload = receipts(5000, isRespelt);
      const spelling = isRespelt ? 'spelled otherwise than the key' : 'spelled as the key';
      const what = `Posting 5,000 receipts of 10 rows (${spelling}), over the bare Worker`;
      figures.push(await ratio(what, 3, postRun(await session.workflow(workload), workload), postRun(bare, workload)));
    }
    return figures;
  });
}

/** One row in a hundred has a wrong price. A key that was typed from the paper has capitals and currency marks. */
function receipts(size: number, isRespelt: boolean): Workload {
  const random = seeded(size + Number(isRespelt));
  const pick = (count: number): number => Math.floor(random() * count);
  const truth = Array.from({ length: size }, (_, i) => ({
    id: `receipt-${i}`,
    vendor: `Corner shop ${pick(300)}`,
    date: `2026-0${1 + pick(9)}-${10 + pick(18)}`,
    total: pick(20_000) / 100,
    lines: Array.from({ length: 10 }, () => ({
      item: `${ITEMS[pick(ITEMS.length)]} no. ${pick(50)}`,
      quantity: 1 + pick(4),
      price: pick(2000) / 100,
    })),
  }));
  const typed = truth.map((receipt) => ({
    ...receipt,
    lines: receipt.lines.map((line) => ({
      ...line,
      item: line.item.toUpperCase(),
      price: `$${line.price.toFixed(2)}`,
    })),
  }));
  const fields = {
    item: { type: 'text' },
    quantity: { type: 'number' },
    price: { type: 'number', tolerance: 0.01 },
  } as const;
  return {
    config: {
      outputs: {
        vendor: { type: 'text' },
        date: { type: 'date' },
        total: { type: 'number' },
        lines: { type: 'rows', fields },
      },
      routing: { by: 'all_auto' },
    },
    key: isRespelt ? typed : truth,
    run(attempt) {
      const slip = seeded(size + attempt + 1);
      return truth.map((receipt) => ({
        ...receipt,
        lines: receipt.lines.map((line) => (slip() < 0.01 ? { ...line, price: 99 } : line)),
      }));
    },
    encode: asJson,
  };
}
