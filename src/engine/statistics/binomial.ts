import { logChoose } from './log-choose.ts';

/** Gives P(Binomial(n, p) = k). It works in logarithms, because 0.95^15000 is 0 in floating point. */
export function binomialChance(k: number, n: number, p: number): number {
  if (k < 0 || k > n) return 0;
  const hits = k === 0 ? 0 : k * Math.log(p);
  const misses = k === n ? 0 : (n - k) * Math.log1p(-p);
  return Math.exp(logChoose(n, k) + hits + misses);
}

/** Gives P(Binomial(n, p) <= k). */
export function binomialAtMost(k: number, n: number, p: number): number {
  if (k >= n) return 1;
  let sum = 0;
  for (let hits = k; hits >= 0; hits--) {
    const chance = binomialChance(hits, n, p);
    sum += chance;
    // Under the mean the terms only shrink, so the rest would add nothing that a float can hold.
    if (hits < n * p && chance <= (sum * Number.EPSILON) / n) break;
  }
  return Math.min(sum, 1);
}
