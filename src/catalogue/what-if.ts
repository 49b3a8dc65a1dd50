import { counts, refuses, type Stage, warns } from './entry.ts';

export const WHAT_IF = {
  title: 'What-ifs',
  summary: 'Other routing policies, tried on a recorded run.',
  entries: {
    policy_reads_key: refuses(
      'A policy tests the answers, which no live workflow has, and looks perfect.',
      'A run keeps no field of the key. Send one that the workflow knew, such as an input, under another name too.',
    ),
    bad_policy: refuses(
      'An empty or half-written condition holds everything or nothing, or two rows share a name.',
      'Complete it as the message says.',
    ),
    unknown_output: refuses(
      'A rule on a misspelt output never matches, and looks harmless.',
      'Use one of the outputs that the message lists.',
    ),
    unknown_field: refuses(
      'A rule on a field that no record has never matches.',
      'Use one of the fields that the message lists.',
    ),
    field_not_a_number: refuses(
      'A condition on a number passes over the records whose field holds `1,250`, `$12` or a word.',
      'Send plain numbers, or test the text with `equals` or `in`.',
    ),
    ambiguous_number: refuses(
      'Under a decimal comma, `12.000` is compared as 12.',
      'Send it with no thousands mark, and with more or fewer decimals than three.',
    ),
    number_missing: warns(
      '`below` or `at_least` passes over the records whose field was blank, a list or too long to keep.',
      'Send one number for each record that the limit should hold.',
    ),
    field_is_a_flag: refuses(
      'A rule on the text of `error` never matches, as only true or false is kept of it.',
      'Test it for true or false, or send the text under another name too.',
    ),
    condition_read_as_field: counts(
      'A condition misses `True`, `WAHR` or an equivalent label, which the grading reads as what it asks for.',
      'A condition and its field are read alike.',
    ),
    value_never_stated: warns('A rule on a misspelt value never matches.', 'Check its spelling.'),
    policy_moves_nothing: warns(
      'A policy that changes no route seems to cost nothing.',
      'Check its conditions and thresholds.',
    ),
    numbers_compared_as_numbers: counts(
      'As text, "9" is more than "10".',
      'Fields are compared as numbers, even when they came as text.',
    ),
    one_value_meets_all: counts(
      "One value supplies a condition's name and another its confidence.",
      'One stated value must meet every clause.',
    ),
    unknown_meets_no_threshold: counts(
      'A value with no confidence is taken to be sure, or to be 0.',
      'It meets no condition on confidence.',
    ),
    no_gate: refuses(
      'A gate is moved with no knowledge of where it stood.',
      'Give its present threshold under `thresholds.auto_publish`.',
    ),
    bad_sweep: refuses(
      'A sweep runs backwards, or over both a gate and the floor.',
      'Give one of them, with `from` under `to`.',
    ),
    sweep_rounded: counts(
      '0.5 + 7 × 0.05 exceeds 0.85, and holds every record stated at 0.85.',
      'Each step is rounded.',
    ),
    held_stays_held: counts(
      'Lowering the gate releases records that another rule held, or whose call failed.',
      "A record moves only when the gate's own answer changes, and a failed call never does.",
    ),
    gate_not_reproduced: warns(
      'The configured gate is not the one that the workflow uses, so moving it predicts nothing.',
      'Check the thresholds and the `whatif` mark against the workflow.',
    ),
    floor_needs_replay: counts(
      "A new floor changes a record's values, and its route is guessed.",
      'If the gate did not decide its route, it stays and is listed under `needs_replay`.',
    ),
    many_tries_corrected: counts(
      'Among many policies, one meets the target by luck.',
      "A row is certified only after Holm's correction for the number tried.",
    ),
    nothing_out_not_certified: counts(
      'A policy that holds everything has no errors, and is chosen.',
      'With nothing out its p-value is 1, and it is never certified.',
    ),
    confirm_with_fresh_run: warns(
      'A policy tuned on these records is expected to do as well on new ones.',
      'Confirm it with a fresh run.',
    ),
    no_pattern_found: warns(
      'A search finds a rule that fits the errors by chance.',
      "Go by each row's `cross_validated` figures. More records may show a pattern.",
    ),
    nothing_to_fix: warns(
      'An empty list of suggestions reads as a search that failed.',
      'The run has no silent errors. Add harder records to the key.',
    ),
    which_output: refuses(
      'Several outputs are gated, and the threshold that was found is set on the wrong one.',
      'Name the output with `output`.',
    ),
    search_paid_for: counts(
      'Among hundreds of thresholds, one is under the target by luck, and is called safe.',
      'The search pays for every threshold that it tries. `threshold` is null when none is left.',
    ),
    too_much_work: refuses(
      "A sweep, or many policies, on a run with very many values holds up everyone else's requests.",
      'Take a larger step, or send fewer policies at a time. The message says how many steps would fit.',
    ),
  },
} satisfies Stage;
