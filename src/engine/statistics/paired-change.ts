import { sumOf } from './sum.ts';

/**
 * For one record on one side, this counts its runs, those that put it in a rate's base, and those in which the rate
 * counted it.
 */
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
  /** This part of the variance comes from runs of one side disagreeing, and only it shrinks with more runs. */
  runToRun: number;
  /** The bases are those of an average run. */
  smallerBase: number;
}

/**
 * Estimates the change in a rate between two sides that ran the same records. It is null if a side has nothing in its
 * base. The record is the unit: more runs sharpen each record's mean, and never count as more records.
 */
export function pairedChange(records: readonly SeenTwice[]): Change | null {
  const [was, now] = [totalOf(records.map(({ before }) => before)), totalOf(records.map(({ after }) => after))];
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
    sumOf(
      records,
      ({ before, after }) => varianceOfExcess(together(before, after), pooled) * (1 / before.runs + 1 / after.runs),
    ) /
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

function totalOf(side: readonly Seen[]): Omit<Seen, 'runs'> {
  return { base: sumOf(side, shareIn), count: sumOf(side, ({ count, runs }) => count / runs) };
}

function together(a: Seen, b: Seen): Seen {
  return { runs: a.runs + b.runs, base: a.base + b.base, count: a.count + b.count };
}

function shareIn({ base, runs }: Seen): number {
  return base / runs;
}

/** The excess is how much more often the record was counted, in an average run, than the pooled rate predicts. */
function excess({ runs, base, count }: Seen, pooled: number): number {
  return (count - pooled * base) / runs;
}

/** This is the sample variance over the record's runs, so one run gives none. */
function varianceOfExcess(seen: Seen, pooled: number): number {
  const { runs, base, count } = seen;
  if (runs < 2) return 0;
  const squares = count * (1 - pooled) ** 2 + (base - count) * pooled ** 2;
  return Math.max(0, squares - runs * excess(seen, pooled) ** 2) / (runs - 1);
}
