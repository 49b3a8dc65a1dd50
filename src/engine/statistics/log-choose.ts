/** A sum of binomial chances asks for thousands of factorials, and each would otherwise take n steps. */
const logFactorials = [0];

/** Gives the logarithm of the number of ways to choose k of n. */
export function logChoose(n: number, k: number): number {
  for (let next = logFactorials.length; next <= n; next++)
    logFactorials.push(logFactorials[next - 1]! + Math.log(next));
  return logFactorials[n]! - logFactorials[k]! - logFactorials[n - k]!;
}
