import type { Rate } from '../../../engine/schemas/figures.ts';
import { withoutFloatError } from '../../../views/words/numbers.ts';

export interface Axis {
  from: number;
  to: number;
  ticks: number[];
}

const MOST_STEPS = 5;

/** Ticks are 1, 2 or 5 times a power of ten apart, because those are the steps that people read easily. */
export function axisOver(from: number, to: number, least = 0): Axis {
  const rough = Math.max((to - from) / MOST_STEPS, least);
  const power = 10 ** Math.floor(Math.log10(rough));
  const roundSteps = [1, 2, 5, 10].map((times) => withoutFloatError(times * power));
  const step = roundSteps.find((size) => size >= withoutFloatError(rough))!;
  const first = Math.floor(withoutFloatError(from / step));
  const last = Math.max(Math.ceil(withoutFloatError(to / step)), first + 1);
  const ticks = Array.from({ length: last - first + 1 }, (_, i) => withoutFloatError((first + i) * step));
  return { from: ticks[0]!, to: ticks.at(-1)!, ticks };
}

/** An axis of rates starts at 0, and its ticks are whole percentage points. */
export function rateAxis(to: number): Axis {
  return axisOver(0, to, 0.01);
}

/** The axis ends just past the highest range, so that small rates can be told apart. */
export function axisFor(rates: readonly Pick<Rate, 'high'>[]): Axis {
  return rateAxis(Math.max(0.04, ...rates.map((rate) => rate.high ?? 0)));
}

export function positionOn({ from, to }: Axis, value: number): number {
  return (value - from) / (to - from);
}

/** Places are percentages, so a chart fits any width while its text and dots keep their size. */
export function along(share: number): string {
  return `${Number((share * 100).toFixed(2))}%`;
}

export function tickLabel(share: number): string {
  return `${Math.round(share * 100)}%`;
}
