import { indexById, isSameRecord } from '../../engine/keys/ruled-key.ts';
import { describeCount } from '../../engine/live/words.ts';
import { getOrAdd } from '../../engine/maps.ts';
import { sameInput } from '../../engine/pairing.ts';
import { inFrozenOrder } from '../../engine/reading.ts';
import { byId, type KeyRecord } from '../../engine/records.ts';
import type { Message } from '../../engine/schemas/figures.ts';
import type { Setup } from '../../engine/setup.ts';
import { listSome } from '../../engine/words.ts';
import { asKeyEntry, type KeyEntry } from '../../intake/live/checked-record.ts';
import { LIMITS } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';
import { listErased } from '../../store/erasing.ts';
import { type CheckedRecord, listChecked, markKeyed } from '../../store/live/keyed.ts';
import type { WorkflowContext } from '../context.ts';
import { addRecords, type FreezeResult } from '../keys/freeze.ts';
import { describeKey } from '../keys/keys.ts';
import { findVersion } from '../keys/versions.ts';
import { loadKey, setupFrom } from '../materials.ts';
import type { KeyVersion } from '../schemas/keys.ts';

interface Gathered {
  entries: KeyEntry[];
  /** The ids that were left out are grouped by the reason. */
  leftOut: Map<string, string[]>;
}

const REASONS_NAMED = 10;
const DIFFERS = 'The key has this id with another answer. Give a reason to replace it with the check.';
const OTHER_RECORD = 'The key has another record under this id, with another input.';
const NO_ROOM = 'There was no room in one request. Send the same request again.';

/**
 * Adds each checked record that has a whole answer to the key, or freezes the first key from them. What the key
 * already has is replaced only when there is a reason, as a ruling may have put it right since.
 */
export async function keyFromChecks(context: WorkflowContext, reason?: string): Promise<FreezeResult> {
  const { db, workflow } = context;
  const setup = inFrozenOrder(setupFrom(workflow.configBody), workflow.key?.reading);
  const { entries, leftOut } = await gather(context, setup, Boolean(reason));
  const warnings = [...leftOut].slice(0, REASONS_NAMED).map(([why, ids]): Message => {
    const message = `${describeCount(ids.length, 'checked record')} did not join the key (${listSome(ids)}). ${why}`;
    return { code: 'checks_left_out', message };
  });
  if (entries.length === 0) return { key: await unchangedKey(context, warnings), created: false };

  const key = entries.sort((a, b) => byId(a.answer, b.answer)).map(({ answer }) => answer);
  const ids = key.map(({ id }) => id);
  await markKeyed(db, workflow.id, ids);
  const read = { key, inputs: entries.map(({ inputs }) => inputs), notes: new Set<never>(), warnings };
  return addRecords(
    context,
    setup,
    read,
    reason || `${describeCount(key.length, 'record')} from checks of live traffic`,
  );
}

async function gather(context: WorkflowContext, setup: Setup, mayReplace: boolean): Promise<Gathered> {
  const { db, workflow } = context;
  const [key, erased] = await Promise.all([
    workflow.key ? loadKey(context, workflow.key.fingerprint) : [],
    listErased(db, workflow.id),
  ]);
  const inKey = indexById(key);
  const gathered: Gathered = { entries: [], leftOut: new Map() };
  let room = LIMITS.keyFromChecksBytes;
  for await (const checked of allChecked(context)) {
    if (erased.has(checked.id)) continue;
    const [entry, known] = [asKeyEntry(setup, checked), inKey.get(checked.id)];
    const outcome = known ? replacing(known, entry, mayReplace) : entry;
    if (outcome === undefined) continue;
    if (typeof outcome === 'string' || room <= 0) {
      getOrAdd(gathered.leftOut, typeof outcome === 'string' ? outcome : NO_ROOM, () => []).push(checked.id);
      continue;
    }
    gathered.entries.push(outcome);
    room -= checked.body.length + (checked.input?.length ?? 0);
  }
  return gathered;
}

/**
 * Gives the key's record with a check's answer or, as text, the reason that it stays as it is. If the check has no
 * other answer than the key's, there is nothing to do and nothing to warn of.
 */
function replacing(known: KeyRecord, entry: KeyEntry | string, mayReplace: boolean): KeyEntry | string | undefined {
  if (typeof entry === 'string' || isSameRecord(known, withAnswer(known, entry.answer))) return undefined;
  if (!sameInput(known, entry.answer)) return OTHER_RECORD;
  return mayReplace ? { answer: withAnswer(known, entry.answer), inputs: entry.inputs } : DIFFERS;
}

async function* allChecked({ db, workflow }: WorkflowContext): AsyncIterable<CheckedRecord> {
  for (let page = await listChecked(db, workflow.id, ''); page.length > 0; ) {
    yield* page;
    page = await listChecked(db, workflow.id, page.at(-1)!.id);
  }
}

/** Traps and groups may have been added in the key's sheet since, and are no part of a check. */
function withAnswer(known: KeyRecord, { route, slots, inputs }: KeyRecord): KeyRecord {
  return { ...known, route, slots, inputs };
}

async function unchangedKey(context: WorkflowContext, warnings: Message[]): Promise<KeyVersion> {
  if (context.workflow.key) return { ...describeKey(await findVersion(context, 'current')), warnings };
  const lead = 'No checked record has a whole answer yet. That takes the verdict "fine", or the right answer.';
  throw new Refusal(422, 'no_whole_answers', [lead, ...warnings.map(({ message }) => message)].join(' '));
}
