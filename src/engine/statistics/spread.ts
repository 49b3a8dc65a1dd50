import type { Spread } from '../schemas/variance.ts';

/** `sd` is the sample standard deviation. Fewer than two values have no spread. */
export function spreadOf(values: readonly number[]): Spread | null {
  if (values.length < 2) return null;
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  const [min, max] = [Math.min(...values), Math.max(...values)];
  return { mean, sd: min === max ? 0 : Math.sqrt(squares / (values.length - 1)), min, max, spread: max - min };
}
