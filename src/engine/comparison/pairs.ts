import { Refusal } from '../../refusal.ts';
import { sameInput } from '../pairing.ts';
import { runsIn } from './counts.ts';
import { nameSide, namesOf } from './names.ts';
import type { ComparedRuns, RecordHistory } from './side.ts';

export interface Pair {
  id: string;
  before: RecordHistory;
  after: RecordHistory;
}

export interface Pairs {
  /** Both sides ran these records, with the same input. */
  shared: Pair[];
  /** These shared records have, on each side, a run in which the model call did not fail. */
  answered: Pair[];
  /** Only the later side ran these records. */
  added: RecordHistory[];
}

export function pairRecords(before: ComparedRuns, after: ComparedRuns): Pairs {
  const shared: Pair[] = [];
  const added: RecordHistory[] = [];
  for (const [id, now] of after.records) {
    const was = before.records.get(id);
    if (was && sameInput(was, now)) shared.push({ id, before: was, after: now });
    else added.push(now);
  }
  if (shared.length === 0 && before.runs.length > 0 && after.runs.length > 0) {
    const detail = `There is no record in common, with the same input, between ${nameSide(namesOf(before))} and ${nameSide(namesOf(after))}. Compare runs of the same records.`;
    throw new Refusal(409, 'no_records_in_common', detail);
  }
  const answered = shared.filter((pair) => runsIn(pair.before.answered) > 0 && runsIn(pair.after.answered) > 0);
  return { shared, answered, added };
}
