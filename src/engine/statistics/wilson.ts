import type { Rate } from '../schemas/figures.ts';

/** 95% of a normal distribution lies within this many standard deviations of its mean. */
export const Z = 1.959964;

/** Gives Wilson's score interval, without continuity correction (Newcombe 1998, method 3). */
export function wilson(count: number, of: number): Rate {
  if (of === 0) return { count, of, rate: null, low: null, high: null };
  const centre = count + (Z * Z) / 2;
  const margin = Z * Math.sqrt((count * (of - count)) / of + (Z * Z) / 4);
  return {
    count,
    of,
    rate: count / of,
    low: count === 0 ? 0 : (centre - margin) / (of + Z * Z),
    high: count === of ? 1 : (centre + margin) / (of + Z * Z),
  };
}
