import { counts, type Stage, stops, warns } from './entry.ts';

export const ARITHMETIC = {
  title: 'Arithmetic',
  summary: 'From the judgments of one run to its figures and its release check.',
  entries: {
    base_is_records_out: counts(
      'Silent errors are divided by all records, so holding more back looks like being right more often.',
      'The base is the records that went out unseen, and straight-through is given beside it.',
    ),
    one_error_per_record: counts(
      'A record with three faults counts as three silent errors.',
      'It counts once, at its worst severity, and lists every type.',
    ),
    zero_base: counts(
      'With nothing out, the silent error rate is shown as 0%.',
      'A rate with a base of 0 is null: nothing to measure.',
    ),
    range_at_zero: counts(
      'No errors in a few records reads as certainty, with a range of 0% to 0%.',
      'Every rate has a 95% Wilson range. For 0 of 20 it reaches 16.1%.',
    ),
    range_covers_chance: warns(
      'A narrow range is taken to cover hard cases that the key leaves out.',
      'Build the key from real records as well as traps. A report says this in its `caveat`.',
    ),
    rates_unrounded: counts(
      'Rounded rates are compared or averaged, and the rounding decides.',
      'Figures come from whole counts, and are rounded only for display.',
    ),
    unsupported_not_measured: counts(
      'With no expected routes in the key, wrongly blocked records are reported as none.',
      'The figure is null, and `not_measured` says why.',
    ),
    omissions_counted: counts(
      'Blocking wanted records lowers the silent error rate at no visible cost.',
      'They are silent omissions, with a rate of their own.',
    ),
    safeguards_apart: counts(
      'A right answer that skipped the gate either inflates the silent error rate or goes unreported.',
      'It is a safeguard failure, counted beside the rate and never inside it.',
    ),
    gate_includes_threshold: counts(
      'A confidence exactly at the threshold is taken to fail the gate.',
      'The gate passes at or above its threshold.',
    ),
    empty_output_fails_gate: counts(
      'A record with no values passes the gate, as none of them is too low.',
      'An output with nothing applied fails its gate.',
    ),
    gate_unknown: warns(
      'A record with no confidence or threshold is assumed to have passed the gate, or to have failed it.',
      'Send them. Until then it is no safeguard failure.',
    ),
    floor_unknown: warns(
      'Confidences sent under another name are not read, so no value is ever found under the floor.',
      'Set confidence_key, or send them.',
    ),
    review_of_unwanted: counts(
      "A person's look at a record that should have been blocked is credited as a needed review.",
      'It is a needless review.',
    ),
    route_judged_once: counts(
      "An output read from the route's own field makes one mistake look like two.",
      "It gets the route's type, and no value types.",
    ),
    failed_calls: warns(
      "A failed model call is scored as the model's wrong answer, or dropped from the totals.",
      'Look into the calls. They count in the headline, and not in output quality.',
    ),
    outage: warns(
      "With 5% or more of the calls failed, the run measured the model's availability.",
      "Run it again. An outage never passes a release check, and is left out of its version's variance.",
    ),
    excluded_not_scored: counts(
      'A duplicate that was rightly dropped counts as missing all of its values.',
      'Records that went `exclude` are left out of output quality.',
    ),
    scores_pooled: counts(
      "Averaging each output's score lets a rare output weigh as much as a common one.",
      '`overall` pools the counts of the set outputs.',
    ),
    decline_is_a_miss: counts(
      '"I don\'t know" is scored as a wrong label, or raises accuracy unnoticed.',
      'A decline is a miss and never a false positive. Accuracy is over the answers, beside coverage.',
    ),
    invented_grade_no_distance: counts(
      'A made-up grade is given a place on an ordinal scale, and skews the lean.',
      'It is wrong, and is left out of the distance and the lean.',
    ),
    bucket_edges: counts(
      'In floating point, 0.7 falls into the bucket under it, and 1 into a bucket of its own.',
      '0.7 belongs to the bucket from 0.7 to 0.8, and 1 to the top one.',
    ),
    calibration_takes_all: counts(
      'Calibration sees only applied values, and so nothing under the floor.',
      'Every stated confidence is a claim, applied or not.',
    ),
    inherited_no_claim: counts(
      "A value inherited from another repeats that one's confidence as a second claim.",
      'Inherited values are left out of calibration.',
    ),
    groups_overlap: counts(
      'A record with several labels in a group, or with none, drops out of the breakdown.',
      'It counts under each of its labels, or under `(none)`. So the rows may add up to more than the run.',
    ),
    thin_trap: warns('A trap with a record or two seems to be handled.', 'Add records, up to `min_per_trap`.'),
    lists_cut_counts_whole: counts(
      'A report lists only the worst records, and the list is taken for the total.',
      'Counts cover every record. `/records` lists them all.',
    ),
    list_cut: warns(
      'A list of values or patterns stops at its limit, and is taken to be whole.',
      'The totals still count every record. `/report/lists` has the rows that follow, and `/records?format=csv` every fault.',
    ),
    target_in_logarithms: counts(
      'For a strict target the chances underflow to 0, and the number of records needed is nonsense.',
      'They are worked out in logarithms, from the exact binomial.',
    ),
    max_silent_error_rate: stops(
      'A rate that is under the target by luck passes.',
      'The whole range must be under the target. The message says how many records that takes.',
    ),
    min_straight_through: stops(
      'A workflow passes by sending nearly everything to a person.',
      'Let more through, or lower the minimum.',
    ),
    nothing_out: stops(
      'A run in which nothing went out passes, having made no errors.',
      'Check the routes and `routing.map`.',
    ),
    fail_on: stops('One grave error hides inside a good rate.', 'Fix the records that the message names.'),
    no_check_no_pass: counts(
      'A run "passes" a release check that nobody set.',
      'Without `release` in the config, the result is null.',
    ),
  },
} satisfies Stage;
