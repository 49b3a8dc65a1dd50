import type { Condition } from '../schemas/what-if.ts';
import { type Bits, bitsOf, countAmong, countEither, unite } from './bits.ts';
import type { Candidate } from './candidates.ts';

const MOST_CANDIDATES = 200;
const MOST_CONDITIONS = 3;
const BEAM = 4;

/**
 * Each of these says how many needless reviews it is worth to fix one silent error. Each gives a policy, from the free
 * fix to the thorough one, and can be searched with again in a fold, which is what lets a row be cross-validated.
 */
const WORTHS = [0.00001, 0.5, 1.5, 4, 10] as const;

/** A search may learn only from the records in `all`. */
export interface TrainingSet {
  size: number;
  all: Bits;
  errors: Bits;
  /** These records would be needless reviews if they were held. */
  needless: Bits;
}

interface Figures {
  fixed: number;
  price: number;
}

export interface FoundPolicy extends Figures {
  conditions: Condition[];
  holds: Bits;
}

/** Finds, for each worth, the short policy that gains most. It may have no rule at all. */
export function search(candidates: readonly Candidate[], sample: TrainingSet): FoundPolicy[] {
  const rules = shortlist(candidates, sample);
  return WORTHS.map((worth) => {
    let best: FoundPolicy = { conditions: [], holds: bitsOf(sample.size), fixed: 0, price: 0 };
    let beam = [best];
    for (let length = 1; length <= MOST_CONDITIONS; length++) {
      beam = extend(beam, rules, sample, worth);
      if (beam[0] && gain(beam[0], worth) > gain(best, worth)) best = beam[0];
    }
    return best;
  });
}

/** Finds the few best policies that are one rule longer. Sorts are stable, so on a tie the plainer rule wins. */
function extend(beam: FoundPolicy[], rules: FoundPolicy[], sample: TrainingSet, worth: number): FoundPolicy[] {
  const options = beam
    .flatMap((policy) =>
      rules.map((rule) => ({
        policy,
        rule,
        fixed: countEither(policy.holds, rule.holds, sample.errors),
        price: countEither(policy.holds, rule.holds, sample.needless),
      })),
    )
    .filter((option) => gain(option, worth) > gain(option.policy, worth))
    .sort((a, b) => gain(b, worth) - gain(a, worth));
  const longer: FoundPolicy[] = [];
  for (const { policy, rule, fixed, price } of options) {
    if (longer.length === BEAM) break;
    const holds = unite(policy.holds, rule.holds);
    if (!lowersTheRate(holds, sample) || longer.some((other) => sameIn(sample, other.holds, holds))) continue;
    longer.push({ conditions: [...policy.conditions, ...rule.conditions], holds, fixed, price });
  }
  return longer;
}

/** Picks the most promising single rules, in turn from each worth's ranking. */
function shortlist(candidates: readonly Candidate[], { size, errors, needless }: TrainingSet): FoundPolicy[] {
  const useful = candidates
    .map(({ condition, holds }) => ({
      condition,
      holds,
      fixed: countAmong(holds, errors),
      price: countAmong(holds, needless),
    }))
    .filter(({ fixed }) => fixed > 0);
  const rankings = WORTHS.map((worth) =>
    useful.toSorted((a, b) => gain(b, worth) - gain(a, worth)).slice(0, MOST_CANDIDATES),
  );
  const inTurn = rankings[0]!.flatMap((_, rank) => rankings.map((ranking) => ranking[rank]!));
  const picked = new Set([...new Set(inTurn)].slice(0, MOST_CANDIDATES));
  return useful
    .filter((rule) => picked.has(rule))
    .map(({ condition, holds, fixed, price }) => ({
      conditions: [condition],
      holds: bitsOf(size, holds),
      fixed,
      price,
    }));
}

function gain({ fixed, price }: Figures, worth: number): number {
  return fixed * worth - price;
}

/** Holding records at random removes errors too. A policy must hold a greater share of them than of all records. */
function lowersTheRate(holds: Bits, { all, errors }: TrainingSet): boolean {
  const count = (bits: Bits, among: Bits): number => countEither(bits, bits, among);
  return count(holds, errors) * count(all, all) > count(holds, all) * count(errors, all);
}

function sameIn({ all }: TrainingSet, a: Bits, b: Bits): boolean {
  return all.every((word, i) => ((a[i]! ^ b[i]!) & word) === 0);
}
