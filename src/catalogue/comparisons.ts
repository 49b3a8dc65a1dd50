import { counts, refuses, type Stage, stops, warns } from './entry.ts';

export const COMPARISONS = {
  title: 'Comparisons',
  summary: 'Whether a change helped, and whether to release it.',
  entries: {
    one_key_for_all: counts(
      'Runs graded on different keys are compared, and a corrected key looks like a better workflow.',
      "Both are graded on the newer run's key and config.",
    ),
    different_records: warns(
      'The key grew between two runs, and the new records pass for a change in the workflow.',
      'Only the records that both have, with the same input, are compared. Run both on the new key to use them all.',
    ),
    no_records_in_common: refuses(
      'Runs of different records are compared by their rates alone.',
      'Compare runs of the same records.',
    ),
    fixed_and_broke: counts(
      'One record fixed and one broken nets out as no change.',
      'Records are paired, and both counts are given with their ids.',
    ),
    small_gain_unclear: counts(
      'A few records fixed by chance are called an improvement.',
      'It is `better` only when the paired range clears zero.',
    ),
    holding_all_not_better: counts(
      'A version that lets nothing out has fixed every silent error, and wins.',
      'It is never `better` when either rate has nothing to measure.',
    ),
    noise_withholds: counts(
      'A fall that identical code also shows from run to run is called an improvement.',
      'A fall within the run-to-run spread is `unclear`. Noise never gives a verdict.',
    ),
    routes_redefined: warns(
      'A route led elsewhere when one of the two runs was posted. Graded on one config, the change does not show.',
      "No gain is claimed. Read each run's own report, or give a route a new name when its meaning changes.",
    ),
    thresholds_moved: warns(
      'A gate was raised, and the earlier run seems to have broken a rule that it never had.',
      'Safeguard failures that were fixed count as no gain. Judge the change by its silent errors and reviews.',
    ),
    no_noise: warns(
      "With one run of each version, a change cannot be told from the model's own variation.",
      'Run each version again, under the same `version`.',
    ),
    route_opened: stops(
      'A route that led to a person now goes out unseen, so graded on one config, its errors pass for old ones.',
      "Read the later run's own report, then make it the baseline.",
    ),
    worse: stops(
      'A version that makes more silent errors, omissions or safeguard failures is released.',
      'Look at the records under `broke_ids`.',
    ),
    unreliable: stops('An outage sent everything to a person, and looks like a fix.', 'Run it again.'),
    new_critical: stops(
      'One new critical finding is too few to move the verdict, and slips through.',
      'Fix the record that it names.',
    ),
    baseline_discarded: warns(
      'The baseline is discarded, and nobody notices that later changes are compared with less, or with a run that was no fair test.',
      'Choose another baseline, or restore the run.',
    ),
  },
} satisfies Stage;
