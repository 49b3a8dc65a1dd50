import type { FindingCode, Outcome, RouteClass } from './codes.ts';
import type { Decision } from './decision.ts';
import type { Judged } from './judgment.ts';
import type { Setup } from './setup.ts';

/** Gives the judgment that a record would have had if it had gone elsewhere. */
export function rerouted(setup: Setup, judged: Judged, change: Partial<Omit<Decision, 'record' | 'values'>>): Judged {
  return { ...judged, ...change, outcome: outcomeOf(setup, judged, change.went ?? judged.went) };
}

export function outcomeOf(setup: Setup, judged: Omit<Judged, 'outcome'>, went: RouteClass): Outcome {
  const { unfit, counted, wanted } = judged;
  if (went === 'auto') return unfit ? 'silent_error' : 'clean_pass';
  if (went === 'review')
    return unfit && counted !== 'block' && counted !== 'exclude' ? 'needed_review' : 'needless_review';
  return wanted && omissionType(setup, judged, went) ? 'silent_omission' : 'left_out';
}

/** Says why dropping a wanted record was wrong. There is no answer when the key cannot tell. */
export function omissionType(setup: Setup, judged: Omit<Judged, 'outcome'>, went: RouteClass): FindingCode | undefined {
  if (went === 'block') {
    if (judged.values.some((stated, i) => stated[0]?.declined && judged.slots[i]!.length > 0)) return 'SO-DECLINED';
    return setup.keyHasRoutes ? 'SO-FALSE-BLOCK' : undefined;
  }
  if (judged.copyWentOn) return 'SO-PRIMARY-SUPPRESSED';
  return setup.keyHasRoutes || setup.config.duplicate_of_field ? 'SO-FALSE-DUPLICATE' : undefined;
}
