import { digest, sortedJson } from '../canonical.ts';
import { withValues } from '../decision.ts';
import type { RunRecord } from '../records.ts';
import type { Condition } from '../schemas/what-if.ts';
import type { Setup } from '../setup.ts';
import { compileCondition } from '../what-if/condition.ts';
import type { Stratum } from './strata.ts';

/** The conditions need no check here, because they were checked when the config was saved. */
export function suspectConditions({ config }: Setup): Condition[] {
  return config.live?.suspect_if ?? [];
}

/** The digest changes whenever a record could be flagged differently. */
export function digestOfConditions(setup: Setup): string {
  const conditions = suspectConditions(setup);
  return digest(sortedJson([conditions, conditions.length > 0 && setup.config.equivalents]));
}

export function suspectTest(setup: Setup): (record: RunRecord) => boolean {
  const tests = suspectConditions(setup).map((condition) => compileCondition(setup, condition));
  return (record) => tests.some((test) => test(withValues(setup, record)));
}

export function stratumFinder(setup: Setup): (record: RunRecord) => Stratum {
  const isSuspect = suspectTest(setup);
  return (record) => {
    const went = setup.classes.get(record.route);
    if (went !== 'auto') return went === undefined ? 'unknown' : 'held';
    return isSuspect(record) ? 'suspect' : 'plain';
  };
}
