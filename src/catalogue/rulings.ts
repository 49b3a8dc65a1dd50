import { counts, refuses, type Stage } from './entry.ts';

export const RULINGS = {
  title: 'Key gaps and rulings',
  summary: 'Finding and mending the mistakes of the key.',
  entries: {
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
