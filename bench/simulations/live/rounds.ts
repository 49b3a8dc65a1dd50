import { allocate } from '../../../src/engine/live/allocation.ts';
import type { Drawn, RoundWithDraws } from '../../../src/engine/live/rounds.ts';
import { OUT_STRATA, type OutStratum } from '../../../src/engine/live/strata.ts';
import type { Verdict } from '../../../src/engine/schemas/live.ts';
import { sumOf } from '../../../src/engine/statistics/sum.ts';
import type { Random } from '../random.ts';

/** The shares of the errors, and of the fine records, that a judge calls suspect. */
export const JUDGES = {
  none: { errors: 0, fine: 0 },
  good: { errors: 0.8, fine: 0.03 },
  useless: { errors: 0.1, fine: 0.1 },
  backwards: { errors: 0.02, fine: 0.3 },
} as const;

export type Checker = (isError: boolean, random: Random) => Verdict | null;

export const CHECKERS = {
  careful: (isError) => (isError ? 'needed_a_person' : 'fine'),
  'skips errors': (isError, random) => {
    if (!isError) return 'fine';
    return random() < 0.5 ? 'needed_a_person' : random() < 0.5 ? 'cant_tell' : null;
  },
} satisfies Record<string, Checker>;

/** Records of one week that are alike in all that matters. */
export interface Heap {
  stratum: OutStratum;
  inPeriod: boolean;
  isError: boolean;
  records: number;
}

export function heapsOf(records: number, rate: number, judge: keyof typeof JUDGES, inPeriod = true): Heap[] {
  const errors = Math.round(records * rate);
  return [true, false].flatMap((isError): Heap[] => {
    const all = isError ? errors : Math.round(records) - errors;
    const suspects = Math.round(all * JUDGES[judge][isError ? 'errors' : 'fine']);
    return [
      { stratum: 'suspect', inPeriod, isError, records: suspects },
      { stratum: 'plain', inPeriod, isError, records: all - suspects },
    ];
  });
}

/** Draws a round as the service does, without replacement and in a random order, and has it checked and closed. */
export function checkedRound(week: readonly Heap[], size: number, check: Checker, random: Random): RoundWithDraws {
  const counts = allocate(size, { ...sizesOf(week), held: 0 });
  const drawn = OUT_STRATA.flatMap((stratum) => {
    const left = week.filter((heap) => heap.stratum === stratum).map((heap) => ({ ...heap }));
    return Array.from({ length: counts[stratum] }, () => {
      const { inPeriod, isError } = takeOne(left, random);
      return { place: random(), one: { stratum, inPeriod, verdict: check(isError, random) } satisfies Drawn };
    });
  });
  return {
    number: 1,
    covers: recordsIn(week),
    inPeriod: sizesOf(week.filter((heap) => heap.inPeriod)),
    drawn: drawn.sort((a, b) => a.place - b.place).map(({ one }) => one),
    isLatest: false,
  };
}

export function recordsIn(heaps: readonly Heap[]): number {
  return sumOf(heaps, ({ records }) => records);
}

function sizesOf(heaps: readonly Heap[]): Record<OutStratum, number> {
  const suspect = recordsIn(heaps.filter(({ stratum }) => stratum === 'suspect'));
  return { suspect, plain: recordsIn(heaps) - suspect };
}

function takeOne(heaps: Heap[], random: Random): Heap {
  let place = random() * recordsIn(heaps);
  const heap = heaps.find(({ records }) => {
    place -= records;
    return place < 0;
  })!;
  heap.records--;
  return heap;
}
