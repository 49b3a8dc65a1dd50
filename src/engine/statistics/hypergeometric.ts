import { logChoose } from './log-choose.ts';

/** Gives the chance of at least `hits` marked items when `drawn` are taken at random from `total`. */
export function hypergeometricAtLeast(hits: number, drawn: number, marked: number, total: number): number {
  let sum = 0;
  for (let k = Math.max(hits, drawn + marked - total); k <= Math.min(drawn, marked); k++)
    sum += Math.exp(logChoose(marked, k) + logChoose(total - marked, drawn - k) - logChoose(total, drawn));
  return Math.min(sum, 1);
}
