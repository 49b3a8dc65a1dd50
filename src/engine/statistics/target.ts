import { LIMITS } from '../../limits.ts';
import type { Rate, Target } from '../schemas/figures.ts';
import { binomialChance } from './binomial.ts';
import { wilson, Z } from './wilson.ts';

const POWER = 0.8;

export function isShownUnder({ high }: Rate, target: number): boolean {
  return high !== null && high < target;
}

/** With a smaller base than this, even a count of 0 has a range that reaches the target. */
export function leastBase(target: number): number {
  return Math.floor((Z * Z * (1 - target)) / target) + 1;
}

/** Says whether a rate is shown under a target and, if not, how many records would show it. */
export function assessTarget(seen: Rate, target: number): Target {
  const shown = isShownUnder(seen, target);
  const promising = !shown && seen.rate !== null && seen.rate < target;
  return {
    shown,
    minimum: leastBase(target),
    planned: promising ? plannedBase(seen.rate!, target) : null,
  };
}

/** The chance of showing the target is a sawtooth in the base, so this is the base after its last dip under 80%. */
function plannedBase(rate: number, target: number): number | null {
  let allowedErrors = -1;
  let chance = 0;
  let planned = 1;
  // The chance for each base follows from the one before. Scanning past the limit catches dips just beyond it.
  for (let base = 1; base <= 2 * LIMITS.records; base++) {
    chance -= rate * binomialChance(allowedErrors, base - 1, rate);
    if (isShownUnder(wilson(allowedErrors + 1, base), target)) chance += binomialChance(++allowedErrors, base, rate);
    if (chance < POWER) planned = base + 1;
  }
  return planned > LIMITS.records ? null : planned;
}
