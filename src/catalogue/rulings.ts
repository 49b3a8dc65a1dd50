import { counts, refuses, type Stage, tidies, warns } from './entry.ts';

export const RULINGS = {
  title: 'Key gaps and rulings',
  summary: 'Finding and mending the mistakes of the key.',
  entries: {
    gaps_are_candidates: counts(
      'Made-up and inherited values are offered as gaps in the key.',
      'Gaps leave out inherited values, and any that the key could not hold. Only a ruling changes the key.',
    ),
    bad_ruling: refuses(
      'A ruling on an unknown record, or for a value that is not allowed spoils the key.',
      'Correct it. `add` and `remove` are for sets: to replace any answer, use `set`.',
    ),
    ruling_repeated: counts(
      'A ruling sent twice adds its value twice.',
      'Adding a value that the key has changes nothing.',
    ),
    latest_ruling_stands: counts(
      'A value that was added and then rejected stays in the key.',
      'The latest ruling stands, and takes it out again.',
    ),
    pending_keeps: counts(
      'Someone marks a value as undecided, and undoes the ruling that added it.',
      '`pending` never changes the key.',
    ),
    edit_conflict: refuses(
      'Two people correct one record at the same time, and the later one undoes the other unseen.',
      'Look at the current key, and make the change again if it is still needed. Changes to other records merge.',
    ),
    last_key_record: refuses(
      'The only record of a key is erased, which leaves nothing to grade on.',
      'Add another record first, or delete the workflow.',
    ),
    fields_erased: tidies(
      "An erased record's fields are gone from an old run, and seem never to have been sent.",
      'The run says so, and is not regraded under a config that would read them.',
    ),
    erased_not_restored: warns(
      'Restoring an earlier key would bring back a record that was erased.',
      'The record stays out, so the restored key has a fingerprint of its own.',
    ),
    erased_record_returned: warns(
      'A record was erased, and a sheet that still has it is posted again.',
      'Take it out of the sheet, and erase it again.',
    ),
  },
} satisfies Stage;
