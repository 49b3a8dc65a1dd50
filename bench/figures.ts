import { median } from '../src/engine/statistics/median.ts';

/** One row of the benchmark's table. The goal holds when `measured` is at most `goal`. */
export interface Figure {
  what: string;
  measured: number;
  goal: number;
  /** Printed after both numbers. The default is "x", for a ratio. */
  unit?: string;
  /** What the figure was worked out from, such as the two times behind a ratio. */
  detail?: string;
}

/** Prepares one round, which is not timed, and gives the job to time. */
export type Contender = (round: number) => (() => unknown) | Promise<() => unknown>;

const WARM_UP_ROUNDS = 5;
const TIMED_ROUNDS = 15;

/** How many times as long `job` takes as `base`. They take turns, so a busy machine slows both alike. */
export async function ratio(what: string, goal: number, job: Contender, base: Contender): Promise<Figure> {
  const jobTimes: number[] = [];
  const baseTimes: number[] = [];
  for (let round = 0; round < WARM_UP_ROUNDS + TIMED_ROUNDS; round++) {
    jobTimes.push(await millisecondsOf(await job(round)));
    baseTimes.push(await millisecondsOf(await base(round)));
  }
  return ratioOfMedians(what, goal, jobTimes.slice(WARM_UP_ROUNDS), baseTimes.slice(WARM_UP_ROUNDS));
}

/** The median time of a job, in milliseconds. */
export async function medianTime(job: Contender): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < WARM_UP_ROUNDS + TIMED_ROUNDS; round++)
    times.push(await millisecondsOf(await job(round)));
  return median(times.slice(WARM_UP_ROUNDS).sort((a, b) => a - b));
}

export function ratioOfMedians(what: string, goal: number, jobTimes: number[], baseTimes: number[]): Figure {
  const [job, base] = [jobTimes, baseTimes].map((times) => median(times.toSorted((a, b) => a - b))) as [number, number];
  return { what, goal, measured: job / base, detail: `${job.toFixed(1)} ms over ${base.toFixed(1)} ms` };
}

export async function millisecondsOf(job: () => unknown): Promise<number> {
  const started = performance.now();
  await job();
  return performance.now() - started;
}

/** A job that needs no preparing. */
export function each(job: () => unknown): Contender {
  return () => job;
}
