import { counts, refuses, type Stage, tidies, warns } from './entry.ts';

export const LIVE_TRAFFIC = {
  title: 'Live traffic',
  summary: 'Records with no key, rounds of checks, the statement and its alerts.',
  entries: {
    live_record_changed: refuses(
      'A second record under the same id replaces the first, or is dropped as a repeat.',
      'Leave out a record that was sent before, and give any other an id of its own.',
    ),
    live_route_unknown: warns(
      'A record with a new route is refused and lost, or is taken to have gone to a person.',
      'It is stored, and counts on neither side of straight-through. Add the route to `routing.map`, and the next round covers it.',
    ),
    bad_time: refuses(
      'A time that cannot be read puts a record in the wrong month.',
      'Send `live.time_field` like `2026-03-04T09:30:00Z`, or as seconds since 1970.',
    ),
    ambiguous_time: refuses(
      '`03/04/2026` is read as March when it means April.',
      'Set `live.date_order`, or send the year first.',
    ),
    time_absent: tidies(
      'A record with no time belongs to no period.',
      'It gets the time of its arrival. If others have one, check how `live.time_field` is spelled.',
    ),
    input_absent: tidies(
      'Records are drawn that nobody can check, as nobody can see what the workflow was given.',
      'They are stored with no input. Set `input_field`, and send that field.',
    ),
    nothing_to_draw: refuses(
      'A second draw from the same records counts them twice, or replaces a draw that somebody disliked.',
      'Each record is covered by one round. Draw again when more have come in.',
    ),
    round_too_small: warns(
      'Two or three checks speak for thousands of records.',
      'A round counts only with 10 decided checks, unless it drew all that it covers. Draw more next time.',
    ),
    no_suspects: warns(
      'A misspelt `suspect_if` never holds, and the judge seems to have found nothing.',
      'The rate is still right. Check how the conditions spell their fields and values.',
    ),
    bad_check: refuses(
      'A verdict that was mistyped in a sheet is taken for `fine`, or skipped.',
      "Write fine, needed a person or can't tell, beside the record's id.",
    ),
    fine_but_corrected: refuses(
      'A record whose answer a checker corrected counts as fine in the rate.',
      'Say that it needed a person, or take the correction out.',
    ),
    unknown_live_record: refuses(
      'A check under a misspelt id is lost, and its record counts as passed over.',
      "Copy the id from the round's list. Only an editor can check a record that was not drawn.",
    ),
    open_round_waits: counts(
      'One early error in a round that has just begun turns 0.7% into 25%.',
      'A round counts once every record is checked, or the next is drawn. Until then its records are `not_covered`.',
    ),
    complaint_not_counted: counts(
      'Complaints are nearly all errors, so counting them inflates the rate.',
      'A check of a record that was not drawn is kept, and can join the key. It is never in the rate.',
    ),
    skipped_counts_against: counts(
      'Whoever checks skips the hard records, and the rate looks better for it.',
      '`cant_tell`, and a record passed over for a later one, count as errors for the high end of the range.',
    ),
    checks_weighted: counts(
      'A quiet week counts as much as a busy one, or suspects as much as the rest, as each had the same checks.',
      'Each stratum of each round is weighted by the records that it stands for.',
    ),
    no_whole_answers: refuses(
      'A record that needed a person joins the key with the very answer that was wrong.',
      'Check some records as `fine`, or give the right `outputs` or `route` with the verdict.',
    ),
    checks_left_out: warns(
      'An error that was found is thought to be a test now, and never joined the key.',
      'The warning names each record and why. Mend its check, and add the checks to the key again.',
    ),
    key_from_checks: warns(
      "A key of suspects, complaints and held records is read as a fair sample, and its rate as the workflow's.",
      'Use it to compare versions. For the rate on real work, read the live statement.',
    ),
    over_limit: warns(
      'The rate passes `live.max_silent_error_rate`, and nobody is reading the statement.',
      'This alert is open while the whole range is above the limit, over the latest 1, 4 or 13 counted rounds.',
    ),
    straight_through_shifted: warns(
      'Far more or far fewer records go out unseen, and the last checks no longer speak for them.',
      'This alert is open while the share is far from that of the same hours on earlier days. See what changed.',
    ),
    failed_calls_shifted: warns(
      'The model starts to fail, or its failures are no longer reported.',
      'This alert is open while their share is far from the usual. Look at the model calls.',
    ),
    unknown_route_common: warns(
      'A new route carries much of the traffic, and no round draws from it.',
      'This alert is open while such routes are common. Add them to `routing.map`.',
    ),
    new_value_common: warns(
      'The workflow starts to give a label that it was never tested on.',
      'This alert is open for about a week after such a value becomes common. Check some of its records.',
    ),
    records_stopped: warns(
      'The posts stop, and no errors are reported because nothing is.',
      'This alert is open while nothing arrives in hours that were busy in earlier weeks. See whether posts are refused.',
    ),
  },
} satisfies Stage;
