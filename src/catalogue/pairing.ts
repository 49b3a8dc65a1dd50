import { LIMITS } from '../limits.ts';
import { counts, refuses, type Stage, tidies, warns } from './entry.ts';

export const PAIRING = {
  title: 'Pairing',
  summary: 'Each record of the key must meet its own record of the run, exactly once.',
  entries: {
    paired_by_id: counts(
      'Records are paired by position, so a sorted sheet is graded against the wrong answers.',
      'They are paired by id. Their order changes neither a figure nor a fingerprint.',
    ),
    row_numbers_as_ids: refuses(
      "A file's only ids are the row numbers that pandas or R saved, so reordered rows meet the wrong answers, and live records share their ids.",
      "Add the ids. A run that has the key's inputs or answers is checked against them, and needs none.",
    ),
    missing_record: refuses(
      'A record that never came out of the workflow leaves the totals, and the hard ones are the likeliest to.',
      'Send every record, failed and dropped ones too.',
    ),
    unknown_record: refuses(
      'A record that is not in the key has no answer to be graded on.',
      'Add it to the key, or leave it out, as `only_keyed=true` does. The message suggests an id that differs by case or leading zeros.',
    ),
    missing_id: refuses(
      'A record with no id is skipped.',
      'Give it its id. In n8n use the error output, as Continue drops the id.',
    ),
    repeated_id: refuses(
      'A record is counted twice, or one of two is dropped.',
      'Send each record once, under an id of its own.',
    ),
    bad_id: refuses('An id holds a NUL or half of a character, and would be stored as another.', 'Remove it.'),
    lost_digits: refuses(
      'A long number has been rounded, as in `1.23457E+12`, so two ids may have become one.',
      'Send it as text.',
    ),
    numeric_id: tidies('The id 7 and the id "7" are taken for different records.', 'A number is read as its text.'),
    id_respelled: tidies(
      'pandas saves the id `7` as `7.0`, and the record no longer meets its answer.',
      "When the key has only the other spelling, the id is read as the key's.",
    ),
    unkeyed_left_out: tidies(
      'With `only_keyed=true`, records leave the totals and nobody knows how many.',
      'The note says how many the key lacks. A record of the key that is missing from the run still stops it.',
    ),
    unlabelled_left_out: tidies(
      'Rows that nobody has labelled yet are graded as if no value were right.',
      'With `blank_rows` set to `unlabelled`, they are left out of the key, and the note says how many.',
    ),
    id_keeps_zeros: counts(
      'A cell `007` is read as the number 7, and meets the wrong record.',
      'A cell keeps its text.',
    ),
    key_changed: refuses(
      'A run was made on edited inputs, or carries edited answers, and is graded as if on the frozen ones.',
      'Run the workflow on the frozen records, or post the key again with a reason.',
    ),
    inputs_unchecked: counts(
      'A run that carries no inputs is believed to have used the frozen ones.',
      "The report's `inputs_checked` is true only when every record carried its input, and it matched.",
    ),
    lone_key_record: refuses(
      'A key sent row by row replaces itself each time, and ends up as its last row.',
      'Aggregate the rows, and post them together.',
    ),
    reason_needed: refuses(
      'Frozen answers are changed or removed until the run passes, and nobody can tell.',
      'Post the key again with `?reason=`. Adding records needs none.',
    ),
    rulings_kept: warns(
      "The key's sheet is posted again, and undoes the rulings that were made since.",
      'A ruling stands unless the sheet itself changed that answer. To undo one, rule on the record again.',
    ),
    rulings_lapsed: warns(
      'A ruling is lost, as its record has gone, or the sheet changed its input or that answer.',
      'If it is still right, rule on it again.',
    ),
    graded_earlier: warns(
      'A run is sent again or completed after the key or config changed, and its figures pass for current ones.',
      'Ask for it with `key=current` and `config=current`, or post it under another name.',
    ),
    unknown_duplicate: refuses(
      'A record is marked as a copy of one that is not in the key.',
      'Give the id of the record that it repeats.',
    ),
    duplicate_loop: refuses(
      'Records are marked as copies of each other, so none of them is wanted.',
      'Leave the mark blank on the original.',
    ),
    run_collecting: refuses(
      'A run is graded on the records that came first, which are often the easy ones.',
      'Send the rest. The run lists them under `missing`.',
    ),
    record_retried: counts(
      "A sender's retry counts a record twice, or completes a run early.",
      'A repeated record changes nothing, even with a new timestamp.',
    ),
    record_conflict: refuses(
      'A second attempt is mixed into the first, record by record, or a corrected threshold or group is ignored.',
      'Give each attempt a run name of its own.',
    ),
    run_name_taken: refuses(
      'A new run replaces an old one of the same name, or joins a run of another version.',
      'Give it a name of its own.',
    ),
    too_many_collecting: refuses(
      `Each record is sent under a run name of its own, so no run ever finishes. ${LIMITS.runsCollecting} can be collecting at once.`,
      'Send every record of a run under one name, and delete the runs that will never finish.',
    ),
    refusals_kept: counts(
      'A sender swallows a refusal, and the run waits with nobody knowing why.',
      'A collecting run shows its latest refusals under `refused`.',
    ),
    key_pinned: counts(
      'The key changes while records arrive, so half of a run is held to each.',
      "The first accepted record pins the run's key and config.",
    ),
  },
} satisfies Stage;
