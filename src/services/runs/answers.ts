import { LRUCache } from 'lru-cache';
import { parseKeyRecords } from '../../engine/canonical.ts';
import { getOrAdd } from '../../engine/maps.ts';
import { inFrozenOrder } from '../../engine/reading.ts';
import type { Key, KeyRecord } from '../../engine/records.ts';
import type { Message } from '../../engine/schemas/figures.ts';
import type { Setup } from '../../engine/setup.ts';
import { describeKeyConflicts, refuseKeyConflicts } from '../../intake/key-conflicts.ts';
import type { ReadRun, RunOptions } from '../../intake/read-run.ts';
import type { FrozenInputs } from '../../intake/records/inputs.ts';
import { findInputs, findKeyRecords, listRuledForms } from '../../store/key-records.ts';
import { listFreezes } from '../../store/keys.ts';
import type { RunHead, StoredRun } from '../../store/runs.ts';
import { currentKey, type WorkflowContext } from '../context.ts';
import { isKeyCached, loadKey, loadSetup } from '../materials.ts';
import { may } from '../permissions.ts';

type OtherAnswers = NonNullable<RunOptions['otherAnswers']>;

/** Fetching these for each record would put a burst of 2,000 past Neon's limit on queries: 27 seconds, against 17. */
const otherAnswersByKey = new LRUCache<string, OtherAnswers>({ maxSize: 1024 * 1024 });

/** Hundreds of small parts can be in flight, so each loads only its own answers, unless it can share the parsed key. */
export async function answersFor(context: WorkflowContext, head: RunHead, ids: string[]): Promise<Key> {
  if (isKeyCached(context, head.key) || 2 * ids.length > head.expected) return loadKey(context, head.key);
  return findKeyRecords(context.db, head, ids);
}

/** Besides the key's answers, reading a run may need its inputs, and the forms that records had before rulings. */
export async function runOptions(
  context: WorkflowContext,
  key: string,
  onlyKeyed: boolean | undefined,
): Promise<RunOptions> {
  return { otherAnswers: await otherAnswersOf(context, key), frozenInputs: frozenInputsOf(context, key), onlyKeyed };
}

export function frozenInputsOf({ db, workflow }: WorkflowContext, key: string): FrozenInputs {
  return (ids) => findInputs(db, { workflowId: workflow.id, key }, ids);
}

/** A stored run keeps the config that it began under, which may no longer be the current one. */
export async function setupOfRun(context: WorkflowContext, { key, config }: StoredRun): Promise<Setup> {
  const [freeze] = await listFreezes(context.db, context.workflow.id, [key]);
  return inFrozenOrder(await loadSetup(context, config), freeze!.reading);
}

/** A workflow may carry the sheet's answers along from before a ruling, so those forms of a record are accepted too. */
async function otherAnswersOf(context: WorkflowContext, key: string): Promise<OtherAnswers | undefined> {
  const { db, workflow } = context;
  if (!workflow.hasRulings) return undefined;
  const place = `${workflow.id}/${key}/${currentKey(context).sequence}`;
  const cached = otherAnswersByKey.get(place);
  if (cached) return cached;
  const rows = await listRuledForms(db, { workflowId: workflow.id, key });
  const forms = new Map<string, KeyRecord[]>();
  for (const record of parseKeyRecords([...new Set(rows.flatMap(({ body, sheet }) => [body, sheet]))]))
    getOrAdd(forms, record.id, () => []).push(record);
  otherAnswersByKey.set(place, forms, { size: rows.reduce((sum, { body }) => sum + 2 * body.length, place.length) });
  return forms;
}

/**
 * An upload that disagrees with the key's answers is refused. A caller who may not read could learn the key from such
 * refusals by guessing, so its upload is taken, and the disagreements are stored for the run's readers.
 */
export function conflictsToStore({ caller }: WorkflowContext, read: ReadRun): Message[] {
  if (may(caller, 'read')) refuseKeyConflicts(read);
  return describeKeyConflicts(read);
}
