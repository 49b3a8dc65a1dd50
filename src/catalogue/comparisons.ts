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
      'It is `better` only when the range of the change in rate leaves out zero.',
    ),
    holding_all_not_better: counts(
      'A version that lets nothing out has fixed every silent error, and wins.',
      'It is `worse` when records went out before, and none does now.',
    ),
    noise_withholds: counts(
      'A fall that identical code also shows from run to run is called an improvement.',
      'Between single runs, a fall within the run-to-run spread is `unclear`. Noise never gives a verdict.',
    ),
    routes_redefined: warns(
      'A route led elsewhere when one of the two runs was posted. Graded on one config, the change does not show.',
      "No gain is claimed. Read each run's own report, or give a route a new name when its meaning changes.",
    ),
    thresholds_moved: warns(
      'A gate was raised, and the earlier run seems to have broken a rule that it never had.',
      'Safeguard failures that were fixed count as no gain. Judge the change by its silent errors and reviews.',
    ),
    grading_changed: warns(
      'A tolerance is loosened along with a change, and forgives the errors that the change brought.',
      'Both sides are graded on one config. To use the stricter one, give its fingerprint as `config`.',
    ),
    no_noise: warns(
      "With one run of each version, a change cannot be told from the model's own variation.",
      'Run each version again, under the same `version`.',
    ),
    route_opened: stops(
      'A route that led to a person now goes out unseen, so graded on one config, its errors pass for old ones.',
      "Read the later run's own report, then make it the baseline.",
    ),
    unchecked_drops: stops(
      'A change lowers the rate by dropping records, and a key with no routes counts none of them as an omission.',
      'No gain is claimed. Give the key a column for the right route, or check the dropped records and make the later run the baseline.',
    ),
    worse: stops(
      'A version is released that has a higher silent error rate, more omissions or safeguard failures, or more needless reviews for no gain.',
      'Look at the records under `broke_ids`.',
    ),
    unreliable: stops(
      'An outage sent everything to a person and looks like a fix, or a version has no usable run.',
      'Run it again.',
    ),
    new_critical: stops(
      'One new critical finding is too few to move the verdict, and slips through.',
      'Fix the record that it names.',
    ),
    max_straight_through_drop: stops(
      'A version lowers its silent error rate by sending far more records to people, and is released.',
      'Let more records out, or raise `release.max_straight_through_drop` if the price is worth paying.',
    ),
    failed_calls_left_out: warns(
      'A model call fails and its record goes to a person, which looks like a silent error fixed.',
      'That record of that run is left out, except as a safeguard failure. Run it again to compare every record.',
    ),
    rate_not_count: counts(
      'A version lets few records out, and so has fewer silent errors at a higher rate.',
      'The verdict tests the rate, and calls it `worse`.',
    ),
    repeats_not_records: counts(
      'One record that is fixed in each of five runs passes for five fixes.',
      "The record is the unit. Repeats only sharpen each record's mean.",
    ),
    baseline_discarded: warns(
      'The baseline is discarded, and nobody notices that later changes are compared with less, or with a run that was no fair test.',
      'Choose another baseline, or restore the run.',
    ),
  },
} satisfies Stage;
