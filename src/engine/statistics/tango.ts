import { Z } from './wilson.ts';

const HALVINGS = 50;

/** Gives Tango's (1998) 95% score interval for (b - c) / n, where b and c count the two kinds of discordant pair. */
export function tango(b: number, c: number, n: number): { low: number; high: number } {
  const score = (difference: number): number => {
    const linear = (2 * n - b + c) * difference - b - c;
    const constant = -c * difference * (1 - difference);
    const likeliest = (Math.sqrt(Math.max(0, linear ** 2 - 8 * n * constant)) - linear) / (4 * n);
    return (b - c - n * difference) / Math.sqrt(n * (2 * likeliest + difference * (1 - difference)));
  };
  // The score grows steadily away from the estimate, so each end is found by halving.
  const endToward = (bound: number): number => {
    let [inside, outside] = [(b - c) / n, bound];
    for (let i = 0; i < HALVINGS; i++) {
      const middle = (inside + outside) / 2;
      if (Math.abs(score(middle)) <= Z) inside = middle;
      else outside = middle;
    }
    return inside;
  };
  return { low: endToward(-1), high: endToward(1) };
}
