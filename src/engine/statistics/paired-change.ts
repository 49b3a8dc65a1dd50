import { sumOf } from './sum.ts';

/** One record on one side: its runs, those in which it was in a rate's base, and those in which the rate counted it. */
export interface Seen {
  runs: number;
  base: number;
  count: number;
}

export interface SeenTwice {
  before: Seen;
  after: Seen;
}

export interface Change {
  change: number;
  variance: number;
  /** The part of the variance that comes from runs of one side disagreeing. More runs shrink only this part. */
  runToRun: number;
  /** The smaller of the two sides' bases, in an average run. */
  smallerBase: number;
}

/**
 * The change in a rate between two sides that ran the same records, or null if a side has nothing in its base.
 * The record is the unit: more runs sharpen each record's mean, and never count as more records.
 */
export function pairedChange(records: readonly SeenTwice[]): Change | null {
  const [was, now] = [totalOf(records, 'before'), totalOf(records, 'after')];
  if (was.base === 0 || now.base === 0) return null;
  const pooled = (was.count + now.count) / (was.base + now.base);

  // Each estimate is too small in some case that another covers, so the largest is taken.
  // With one run a side and the same base, the first gives McNemar's test.
  const fromMeans = sumOf(
    records,
    ({ before, after }) => (excess(after, pooled) / now.base - excess(before, pooled) / was.base) ** 2,
  );
  // A side with few records in its base may show no error by luck, and the first estimate then sees no risk in it.
  const fromBases =
    pooled *
    (1 - pooled) *
    sumOf(records, ({ before, after }) => (shareIn(after) / now.base - shareIn(before) / was.base) ** 2);
  // One run against many misses most of the rare errors, and the first estimate misses them with it.
  const fromAllRuns =
    sumOf(records, ({ before, after }) => {
      const both = {
        runs: before.runs + after.runs,
        base: before.base + after.base,
        count: before.count + after.count,
      };
      return varianceOfExcess(both, pooled) * (1 / before.runs + 1 / after.runs);
    }) /
    (was.base * now.base);

  return {
    change: now.count / now.base - was.count / was.base,
    variance: Math.max(fromMeans, fromBases, fromAllRuns),
    runToRun: sumOf(
      records,
      ({ before, after }) =>
        varianceOfExcess(before, pooled) / before.runs / was.base ** 2 +
        varianceOfExcess(after, pooled) / after.runs / now.base ** 2,
    ),
    smallerBase: Math.min(was.base, now.base),
  };
}

function totalOf(records: readonly SeenTwice[], side: keyof SeenTwice): Omit<Seen, 'runs'> {
  return {
    base: sumOf(records, (record) => shareIn(record[side])),
    count: sumOf(records, (record) => record[side].count / record[side].runs),
  };
}

function shareIn({ base, runs }: Seen): number {
  return base / runs;
}

/** How much more often the record was counted, in an average run, than the pooled rate predicts. */
function excess({ runs, base, count }: Seen, pooled: number): number {
  return (count - pooled * base) / runs;
}

/** The sample variance of that excess over the record's runs. */
function varianceOfExcess(seen: Seen, pooled: number): number {
  const { runs, base, count } = seen;
  if (runs < 2) return 0;
  const squares = count * (1 - pooled) ** 2 + (base - count) * pooled ** 2;
  return Math.max(0, squares - runs * excess(seen, pooled) ** 2) / (runs - 1);
}
