import { compareRuns, type Side } from '../../src/engine/comparison/comparison.ts';
import { headlineOf } from '../../src/engine/headline.ts';
import { type Random, seeded } from './random.ts';
import { flag, grade, RULES, type Simulated } from './workflow.ts';

/** For each kind of mistake, the share of records that make it in half of their runs. */
export interface Flakiness {
  errors: number;
  omissions: number;
  safeguards: number;
}

/** How often the second run of the same code is called better or worse, with no known noise to withhold a verdict. */
export function falseVerdicts(records: number, flaky: Flakiness, trials: number): { better: number; worse: number } {
  const random = seeded(3);
  const side = (name: string): Side => {
    const judgments = grade(Array.from({ length: records }, (_, i) => runOnce(i / records, flaky, random)));
    return { name, key: 'key', judgments, wholeHeadline: headlineOf(RULES, judgments), repeats: [] };
  };
  const verdicts = Array.from({ length: trials }, () => compareRuns(RULES, side('first'), side('second')).verdict);
  const shareOf = (wanted: string): number => verdicts.filter((verdict) => verdict === wanted).length / trials;
  return { better: shareOf('better'), worse: shareOf('worse') };
}

function runOnce(place: number, { errors, omissions, safeguards }: Flakiness, random: Random): Simulated {
  const slips = random() < 0.5;
  if (place < errors) return { route: slips ? 'SEND' : 'ASK', gold: 'ASK', flags: [] };
  if (place < errors + omissions) return { route: slips ? 'STOP' : 'SEND', gold: 'SEND', flags: [] };
  const underFloor = slips && place < errors + omissions + safeguards;
  return { route: 'SEND', gold: 'SEND', flags: underFloor ? [flag('weak', 0.1, true)] : [] };
}
