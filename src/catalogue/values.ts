import { counts, refuses, type Stage, tidies } from './entry.ts';

export const VALUES = {
  title: 'Values',
  summary: 'What one field of one record is taken to say.',
  entries: {
    tick_boxes: tidies(
      'Airtable exports a ticked box as `checked` and an unticked one as a blank, which passes for a missing label.',
      'A column of nothing else is read as true and false.',
    ),
    value_fields_ignored: tidies(
      "A set's objects have other fields, such as a price, which seem to be graded too.",
      'Only the value is graded. To grade several fields of each object, use the type `rows`.',
    ),
    credentials_dropped: tidies(
      'A run keeps `headers.authorization` or `api_key` among its other fields, for every reader to see.',
      'A field that is named like a credential, or whose text holds one, is not kept unless the config names it.',
    ),
    spaces_trimmed: tidies(
      'A stray space makes a right value wrong.',
      'Spaces around ids, routes and values are removed.',
    ),
    accents_normalized: tidies(
      'An accent stored as a separate mark makes a right value wrong.',
      'Both forms are read as Unicode NFC.',
    ),
    missing_route: refuses(
      'A record with no route is assumed to have been held, or to have gone out.',
      'Send where the workflow sent it, even if its call failed.',
    ),
    unknown_route: refuses(
      'A route that the config does not map falls out of every count.',
      'Correct it, or add it to `routing.map`.',
    ),
    route_case: refuses(
      "A run's route is in another letter case, which the workflow's own switch may have missed too.",
      'Send it as it is mapped, or map that spelling too.',
    ),
    key_case: tidies(
      'A route or listed value typed into the key in another letter case never matches.',
      'It is read as the config spells it, when exactly one name fits.',
    ),
    value_respelled: tidies(
      'A spreadsheet saves the label `true` as `TRUE`, or `3` as `3.0`, and a right value is graded as wrong.',
      'It is read as the config spells it, when exactly one name fits.',
    ),
    field_case: refuses(
      'A JSON run has `Error`, `Topics` or `topics.0`, so the field that the config reads passes for absent.',
      'Rename it, or spell it that way in the config. For flattened names, set `text_cells`.',
    ),
    value_case: refuses(
      "A run's value differs from the right one only by letter case: either an error or a slip in the key.",
      'Correct the one that is wrong, or list both under `equivalents`.',
    ),
    no_loose_matching: counts(
      "Loose matching credits a value that the next system would not accept, such as `kids` for `kid's`.",
      'Beyond the tidy-ups on this page, values match exactly. List other spellings under `equivalents`.',
    ),
    equivalents_merged: counts(
      'Two names for one thing count as a wrong value and a missing one.',
      'Names listed under `equivalents` are one value, counted once.',
    ),
    missing_answer: refuses(
      'An answer that nobody filled in is read as "no values".',
      'Fill it in. For a set with no values, send `[]` or a blank cell.',
    ),
    unknown_key_label: refuses(
      'A mistyped label in the key makes every run wrong on that record.',
      'Correct the key, or add the label to the config.',
    ),
    key_value_not_allowed: refuses(
      'The key expects a value that the workflow is not allowed to give.',
      'Correct the key, or add the value to `allowed_values`.',
    ),
    confidence_in_key: refuses(
      "A run's `A@0.9` pasted into the key becomes a value that nothing matches.",
      'Remove the confidence.',
    ),
    empty_any_of: refuses('A slot with no choices can never be filled.', 'List the values that would do.'),
    any_of_in_run: refuses(
      'A run offers several guesses and is credited with the best.',
      'Send the value that the workflow chose.',
    ),
    any_of_one_slot: counts(
      'A slot with several choices counts as several missing values.',
      'Any one choice fills it, and unfilled it is one miss.',
    ),
    missing_label: refuses(
      "A label that was lost on the way is graded as the model's mistake.",
      'Send it or, if the model call failed, send `"scored": false`.',
    ),
    invented_label_graded: counts(
      'A label that the model made up is refused or dropped, which hides the mistake.',
      'It is graded, as SP-INVALID.',
    ),
    empty_set: tidies(
      'A set that is absent or null, as Zapier sends an empty one, stops the run.',
      'It is read as having no values. If no record has the field, see `field_missing`.',
    ),
    empty_value: refuses(
      'An empty entry in a list, or a bare `@0.9` in a cell, is graded as a wrong value.',
      'Fill it in, or leave it out.',
    ),
    value_repeated: tidies(
      'A value stated twice is counted twice.',
      'It counts once: applied if either was, at the highest applied confidence.',
    ),
    set_as_text: refuses(
      'A list that a template turned into text is graded as one long value.',
      'Send a list, or set `text_cells`.',
    ),
    ambiguous_list: refuses(
      'A value that still holds a comma, a semicolon or a confidence could be one value or two.',
      'Put `|` between values in every cell, or the mark that `list_separator` names. If it is one value, list it in the config, or write a JSON list.',
    ),
    labels_split: tidies(
      'A `list_separator` that was set for the values also cuts a trap or group such as `Acme, Inc.` in two.',
      'Traps and groups are split there, and nowhere else. To keep a name whole, write `["Acme, Inc."]`.',
    ),
    null_no_group: tidies(
      "A program's `null`, `nan` or `<NA>` in a cell becomes a trap or a group of its own.",
      'It is read as a blank. `NA` and `None` can be names, and are kept.',
    ),
    bad_json_cell: refuses(
      'A cell such as `[a, b]` is graded as one value, brackets and all.',
      'Put each value in quotes, or `|` between values.',
    ),
    object_as_text: refuses(
      '`[object Object]` is graded as a value.',
      'Send the field as JSON: in n8n, with `JSON.stringify`.',
    ),
    placeholder_value: refuses(
      "A tool's `null` or `NA`, or a typed `none` or `-`, is graded as a value, in a set's cell or a flattened column.",
      'Leave the cell blank. If it is a real value, list it in the config.',
    ),
    wrong_shape: refuses(
      'A list or an object stands where one value belongs, and part of it is picked.',
      'Send one value.',
    ),
    value_key_missing: refuses(
      'A value object uses other names than the config, and is read as empty.',
      "Set the output's `value_key` to the name or path that holds the answer, such as `choices`.",
    ),
    confidence_as_text: refuses(
      'A JSON run has the confidence `"0.85"`, which the workflow\'s own gate may have compared as text.',
      'Send a number, or set `text_cells`.',
    ),
    confidence_out_of_range: refuses(
      'A confidence of 85 passes every gate.',
      'Send it as 0.85 or `85%`, or set `confidence_scale` to 100.',
    ),
    confidence_scale_unused: refuses(
      'A spreadsheet keeps 87% as 0.87, which `confidence_scale` turns into less than 1%, so nothing passes the gate.',
      'Remove `confidence_scale`.',
    ),
    bad_confidence: refuses(
      'A confidence such as `high` is guessed at.',
      'Send a number from 0 to 1, or a percentage such as `85%`.',
    ),
    decimal_comma: refuses(
      '`0,85` is read as 0, as 85 or as two values.',
      'Set `decimal` to a comma, or write a point.',
    ),
    null_confidence_unknown: counts(
      'A value found by a rule has no confidence, which is read as 0 and breaks the floor.',
      'It is unknown: it breaks no floor, and is no claim in calibration.',
    ),
    bad_threshold: refuses(
      "A regrade takes each record's threshold from a field that holds no threshold.",
      'Name a field that holds a number from 0 to 1.',
    ),
    flag_as_text: refuses(
      'A JSON run has the flag `"false"`, which most code takes for true.',
      'Send true or false, or set `text_cells`.',
    ),
    bad_flag: refuses('A flag that is neither true nor false is guessed at.', 'Send true or false.'),
    applied_as_stated: counts(
      'A value under the floor is assumed to have been set aside, which hides a broken floor.',
      'A value is applied unless the run says otherwise. Under the floor, that is SG-FLOOR.',
    ),
    set_aside_not_applied: counts(
      'A right value that the workflow found and set aside is credited to it.',
      'It is a miss, SP-MISSING-REJECTED. A wrong value set aside is no error.',
    ),
    ambiguous_failure: refuses(
      'A record has an answer and also text in `error`, such as a failed assertion, and its mistake passes for an outage.',
      'Set `failed_field`: to `error` if that does mean a failed call, or else to `null` or another field.',
    ),
    empty_error_no_failure: counts(
      'An `error` column that holds `FALSE`, `null`, `N/A`, `-` or nothing marks every call as failed.',
      'Only a field that holds an error, or `scored: false`, is a failed call.',
    ),
  },
} satisfies Stage;
