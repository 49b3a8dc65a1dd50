import { counts, refuses, type Stage, warns } from './entry.ts';

export const CONFIG = {
  title: 'The config',
  summary: 'Settings under which the figures would mean something other than intended.',
  entries: {
    unknown_setting: refuses(
      'A misspelt setting is ignored, and its default is used in silence.',
      'Use the nearest known name, which the message gives.',
    ),
    bad_setting: refuses(
      'A setting is missing, of the wrong type or out of range, such as a floor of 50.',
      'Correct the setting that the message names.',
    ),
    bad_config: refuses(
      'Settings make no sense together: no route is `auto`, an input holds an answer, a gate names no output, or no record could ever be wrong.',
      'Change the setting that the message names.',
    ),
    field_never_present: warns(
      'The config names a trap, group, duplicate mark or threshold that no record has, so it seems to find nothing.',
      'Check the spelling, in the config and in the file.',
    ),
    key_does_not_fit: refuses(
      'A later config lacks a route or value that the frozen key uses, so right answers would be graded wrong.',
      'Add it to the config. A dry run of the key names the records.',
    ),
    second_auto_route: refuses(
      'A key that used one route for all that goes out gains a second, so route names start to count and every record could turn into a silent error.',
      'Set `routing.same` first: list the routes that mean one place, or give `[]` if each is a place of its own.',
    ),
    key_shows_no_error: refuses(
      'Only routes count, and the key lets every record go out, so every run would read 0%.',
      'Add records that should not go out, or let wrong values count.',
    ),
    no_error_possible: warns(
      'A later config or ruling leaves the frozen key with no record that could be a silent error, so every run reads 0%.',
      'Add records that should not go out, or let wrong values count. Until then no run passes its release check.',
    ),
    key_mostly_blank: warns(
      "Most of the key's records were never labelled, so whatever the workflow states for them counts as wrong.",
      'Leave them out of the key, or set `input.key.blank_rows` to `unlabelled`.',
    ),
    values_unknown: warns(
      "An export writes values its own way, such as 1 for true, and the model is blamed. Half or more of an output's values are then in neither the key nor the config.",
      'Send them as the key spells them, or list both spellings under `equivalents`.',
    ),
    values_respelt: warns(
      "A record has the key's very words or number in another spelling, such as `1.1` for `1.10`, and counts as wrong.",
      'Send them as the key spells them, or list both spellings under `equivalents`.',
    ),
    values_ambiguous: warns(
      'A value counts as wrong only for how it was saved: `N/A` for a blank, 0.19 for 19%, a day and month the other way round, or local midnight as the day before in UTC.',
      'Write both files in one way. The warning names the likely cause.',
    ),
    wrong_route_counted: counts(
      'A record that goes out to the wrong queue counts as clean, since both queues go out unseen.',
      'It is a silent error, `SP-MISROUTED`, when an output is read from the route or the key uses several such routes.',
    ),
    config_changed_meanwhile: refuses(
      "A save from the Settings page, or a config put with `replaces`, would undo someone else's change.",
      'Get the config again, and repeat the change.',
    ),
    key_read_differently: refuses(
      'The config now names other key fields, while the frozen answers came from the old ones.',
      'Post the key again.',
    ),
    run_read_differently: refuses(
      'A run is regraded under a config that names other run fields than it was read from, or that would have kept or spelled them otherwise.',
      'Post the run again under another name: the upload is not kept.',
    ),
    key_holds_a_run: warns(
      "The key's file already has the workflow's decisions, so the answers may have been copied from them.",
      'Settle the answers without the run in view.',
    ),
    matches_key_exactly: warns(
      "The sheet's answers pass through the workflow and are graded as its own, for a perfect score.",
      "Check that the output fields hold the workflow's answers. Feed it from `/inputs`, which has none.",
    ),
    inputs_hold_no_answers: counts(
      'The workflow is handed its answers along with its work.',
      "`/inputs` gives each record's id and input, and nothing else.",
    ),
  },
} satisfies Stage;
