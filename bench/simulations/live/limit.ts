import { overLimit, ROUNDS_WATCHED } from '../../../src/engine/live/alerts/over-limit.ts';
import type { RoundWithDraws } from '../../../src/engine/live/rounds.ts';
import { type Random, seeded } from '../random.ts';
import { CHECKERS, checkedRound, heapsOf } from './rounds.ts';

export const LIMIT = 0.05;
const CHECKS = 50;
const WEEKLY_RECORDS = 2000;

/** The checks made for each time that `over_limit` opens, at a steady true rate. */
export function checksPerAlert(rate: number, weeks: number): number {
  const nextWeek = watch(seeded(4));
  let [alerts, wasOpen] = [0, false];
  for (let week = 0; week < weeks; week++) {
    const isOpen = nextWeek(rate);
    if (isOpen && !wasOpen) alerts++;
    wasOpen = isOpen;
  }
  return (weeks * CHECKS) / alerts;
}

/** The mean number of checks until it opens, once the rate jumps there after a quarter at half the limit. */
export function checksToFind(rate: number, trials: number): number {
  const random = seeded(5);
  let checks = 0;
  for (let trial = 0; trial < trials; trial++) {
    const nextWeek = watch(random);
    for (let week = 0; week < ROUNDS_WATCHED; week++) nextWeek(LIMIT / 2);
    do checks += CHECKS;
    while (!nextWeek(rate));
  }
  return checks / trials;
}

/** Gives a function that checks one more week at some true rate, and says whether the alert is then open. */
function watch(random: Random): (rate: number) => boolean {
  let rounds: RoundWithDraws[] = [];
  return (rate) => {
    const round = checkedRound(heapsOf(WEEKLY_RECORDS, rate, 'none'), CHECKS, CHECKERS.careful, random);
    rounds = [...rounds, round].slice(-ROUNDS_WATCHED);
    return overLimit(rounds, LIMIT) !== undefined;
  };
}
