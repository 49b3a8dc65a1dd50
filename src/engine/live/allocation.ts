import { LEAST_DECIDED } from './rounds.ts';
import type { StratumSizes } from './strata.ts';

const LEAST_FROM_EACH = 5;
const SUSPECT_WEIGHT = 2;

/** Each of a group's records counts `weight` times toward its share of a draw, and `least` of them are always drawn. */
interface Group {
  records: number;
  weight: number;
  least: number;
}

/** Decides how many to draw from each stratum. To draw only what went out, give no `held` records. */
export function allocate(size: number, records: StratumSizes): StratumSizes {
  const out = records.plain + records.suspect;
  const leastHeld = Math.min(LEAST_FROM_EACH, Math.floor(size / 2));
  // Held records are no part of the rate, so they leave room for the checks that the round needs to count.
  const [drawnOut, held] = divide(
    size,
    { records: out, weight: 1, least: Math.min(LEAST_DECIDED, size - leastHeld) },
    { records: records.held, weight: 1, least: leastHeld },
  );
  const least = records.plain > 0 && records.suspect > 0 ? LEAST_FROM_EACH : 0;
  const [plain, suspect] = divide(
    drawnOut,
    { records: records.plain, weight: 1, least },
    { records: records.suspect, weight: SUSPECT_WEIGHT, least },
  );
  return { plain, suspect, held };
}

/** Each group gets its least, or all that it has, even if the two then come to more than the size. */
function divide(size: number, first: Group, second: Group): [number, number] {
  const within = ({ records, least }: Group, wanted: number): number => Math.min(records, Math.max(least, wanted));
  const totalWeight = first.records * first.weight + second.records * second.weight;
  const fairSecond = totalWeight === 0 ? 0 : Math.round((size * second.records * second.weight) / totalWeight);
  const fromFirst = within(first, size - within(second, fairSecond));
  return [fromFirst, within(second, size - fromFirst)];
}
