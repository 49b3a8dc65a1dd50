import { counts, refuses, type Stage, stops, warns } from './entry.ts';

export const SEVERAL_RUNS = {
  title: 'Several runs',
  summary: 'Variance, comparisons, regrades, key gaps and rulings.',
  entries: {
    run_retried: counts(
      'A retried upload counts as a second run that agrees perfectly with the first.',
      'The same name and content is one run.',
    ),
    identical_runs: warns(
      'One file posted under two names, or cached answers, make the spread look like 0.',
      'Discard the copy, or turn the cache off.',
    ),
    too_few_runs: refuses('One run gives a spread of 0.', 'Run the same version again.'),
    runs_not_pooled: counts(
      'Runs of the same records are added together, which narrows the range with no new evidence.',
      'They are never added. Variance gives the number of distinct records that went out.',
    ),
    worst_run_quoted: counts(
      'The luckiest run is the one that gets quoted.',
      'Variance names the worst run as the figure to quote.',
    ),
    sample_deviation: counts(
      'Dividing by the number of runs understates the spread of a few.',
      'The standard deviation divides by one fewer.',
    ),
    flips_listed: counts(
      'Two runs with equal rates seem stable, though they fail on different records.',
      'Variance lists each record whose class or outcome differs.',
    ),
    unusable_runs_left_out: counts(
      "A discarded, unfinished or outage run distorts its version's variance.",
      'It is left out, and `left_out` says why.',
    ),
    discarded_run: warns(
      'A discarded run is quoted as if it stood.',
      'Use another run, or restore it. As a baseline it is refused.',
    ),
    one_key_for_all: counts(
      'Runs graded on different keys are compared, and a corrected key looks like a better workflow.',
      "Both are graded on the newer run's key and config.",
    ),
    old_figures_stay: counts(
      'A new key or config rewrites the figures of past runs.',
      'A run keeps its own key and config, unless a request names others.',
    ),
    key_frozen_after_run: warns(
      "A key written with a run's answers in view flatters that run.",
      'Confirm with a fresh run.',
    ),
    other_records: refuses(
      'A run is regraded on a key with other records or inputs than it saw.',
      'Run the workflow on that key.',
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
    gaps_are_candidates: counts(
      'Made-up and inherited values are offered as gaps in the key.',
      'Gaps leave out inherited values and those outside `allowed_values`. Only a ruling adds one.',
    ),
    bad_ruling: refuses(
      'A ruling on an unknown record, on a label, or for a value that is not allowed spoils the key.',
      'Correct it. To change a label, post the key again with a reason.',
    ),
    ruling_repeated: counts(
      'A ruling sent twice adds its value twice.',
      'Adding a value that the key has changes nothing.',
    ),
    latest_ruling_stands: counts(
      'A value that was added and then rejected stays in the key.',
      'The latest ruling stands, and takes it out again.',
    ),
  },
} satisfies Stage;
