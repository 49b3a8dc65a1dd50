import { median } from '../../src/engine/statistics/median.ts';

/** Prepares one round, untimed, and gives the job to time. */
export type Contender = (round: number) => (() => unknown) | Promise<() => unknown>;

export interface Rounds {
  warmUp: number;
  timed: number;
}

/** Fewer rounds for larger jobs, whose timings vary less. */
export function roundsFor(records: number): Rounds {
  if (records <= 500) return { warmUp: 15, timed: 25 };
  return records <= 5000 ? { warmUp: 3, timed: 9 } : { warmUp: 1, timed: 5 };
}

/** Median milliseconds for each. They take turns within every round, so a busy machine slows them all alike. */
export async function race<Name extends string>(
  contenders: Record<Name, Contender>,
  { warmUp, timed }: Rounds,
): Promise<Record<Name, number>> {
  const lanes = Object.entries<Contender>(contenders).map(([name, prepare]) => ({
    name,
    prepare,
    times: [] as number[],
  }));
  for (let round = 0; round < warmUp + timed; round++)
    for (const { prepare, times } of lanes) {
      const job = await prepare(round);
      const started = performance.now();
      await job();
      if (round >= warmUp) times.push(performance.now() - started);
    }
  return Object.fromEntries(lanes.map(({ name, times }) => [name, median(times.sort((a, b) => a - b))])) as Record<
    Name,
    number
  >;
}

export function times(ratio: number): string {
  return `${ratio.toFixed(2)}x`;
}
