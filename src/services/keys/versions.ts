import { Buffer } from 'node:buffer';
import { fingerprint, writeKey, writeKeyRecord } from '../../engine/canonical.ts';
import { type KeyChanges, keyChanges } from '../../engine/keys/key-changes.ts';
import { keyWarnings } from '../../engine/keys/key-warnings.ts';
import { indexById, isSameRecord, type RuledKey } from '../../engine/keys/ruled-key.ts';
import { requireWithinWork } from '../../engine/outputs/work.ts';
import { inFrozenOrder, keyReading } from '../../engine/reading.ts';
import type { Setup } from '../../engine/setup.ts';
import { LIMITS } from '../../limits.ts';
import { noSuch, Refusal } from '../../refusal.ts';
import { findSheetRecords } from '../../store/key-records.ts';
import {
  findKeyVersion,
  findKeyVersionAt,
  keyRef,
  type NewKey,
  type NewKeyVersion,
  type StoredKeyVersion,
} from '../../store/keys.ts';
import { authorOf } from '../authorship.ts';
import { currentKey, type WorkflowContext } from '../context.ts';
import { loadKey, loadSetup } from '../materials.ts';
import { fitsInQuery, tooLargeToStore } from '../stored-size.ts';

export interface FrozenKey extends RuledKey {
  version: StoredKeyVersion;
}

/** `reference` is a fingerprint, or `current`. */
export async function findVersion(context: WorkflowContext, reference: string): Promise<StoredKeyVersion> {
  // A workflow with no key yet is told so, and not that there is no key called "current".
  if (reference === 'current') currentKey(context);
  const fingerprint = reference === 'current' ? undefined : reference;
  const version = await findKeyVersion(context.db, context.workflow.id, fingerprint);
  if (!version) throw noSuch('key', reference);
  return version;
}

export async function findVersionNumbered(
  { db, workflow }: WorkflowContext,
  number: number,
): Promise<StoredKeyVersion> {
  const version = await findKeyVersionAt(db, workflow.id, number);
  if (!version) throw noSuch('version of the key numbered', `${number}`);
  return version;
}

/** Only the set-up that read a version can name the parts of its records. */
export async function setupOf(context: WorkflowContext, { config, reading }: StoredKeyVersion): Promise<Setup> {
  return inFrozenOrder(await loadSetup(context, config), reading);
}

export async function loadFrozenKey(context: WorkflowContext, version: StoredKeyVersion): Promise<FrozenKey> {
  const [setup, key, sheet] = await Promise.all([
    setupOf(context, version),
    loadKey(context, version.fingerprint),
    findSheetRecords(context.db, keyRef(version)),
  ]);
  return { version, setup, key, sheet: indexById(sheet) };
}

/** Works out what to store for `next` to follow the current key: a version, and a row for each record that differs. */
export function childOf(
  { workflow, caller }: WorkflowContext,
  current: FrozenKey | undefined,
  next: RuledKey,
  about: Pick<NewKeyVersion, 'reason'> & Partial<NewKeyVersion>,
  inputs?: ReadonlyMap<string, string>,
): NewKey {
  const { setup, key } = next;
  const changes = keyChanges(current?.key ?? [], key);
  const version: NewKeyVersion = {
    workflowId: workflow.id,
    sequence: (current?.version.sequence ?? 0) + 1,
    ...measureWithinLimits(next, current),
    parent: current?.version.fingerprint ?? null,
    config: workflow.config,
    reading: keyReading(setup),
    inputSize: current?.version.inputSize ?? 0,
    changes,
    notes: [],
    warnings: keyWarnings(setup, key),
    ...authorOf(caller),
    ...about,
  };
  return { version, rows: rowsToStore(current, next, changes, inputs), removed: changes.removed };
}

function measureWithinLimits(
  { setup, key }: RuledKey,
  current: RuledKey | undefined,
): Pick<NewKeyVersion, 'fingerprint' | 'size' | 'records'> {
  if (key.length > LIMITS.records)
    throw new Refusal(413, 'too_many_records', `The key would have more than ${LIMITS.records} records, the limit.`);
  const values = key.reduce((sum, { slots }) => slots.reduce((count, answer) => count + answer.length, sum), 0);
  if (values > LIMITS.values)
    throw new Refusal(413, 'too_many_values', `The key would have more than ${LIMITS.values} values, the limit.`);
  requireWithinWork(setup.outputs, key);
  const canonical = Buffer.from(writeKey(setup, key));
  const fits = fitsInQuery(canonical) || (canonical.length <= LIMITS.formerStoredBytes && isOversized(current));
  if (!fits) throw tooLargeToStore('key');
  return { fingerprint: fingerprint(canonical), size: canonical.length, records: key.length };
}

/** A key from before the limit was lowered must still take rulings, and let its records be erased. */
function isOversized(current: RuledKey | undefined): boolean {
  return current !== undefined && !fitsInQuery(Buffer.from(writeKey(current.setup, current.key)));
}

/** A record also needs a row when only its sheet has changed, as it does on catching up with a ruling. */
function rowsToStore(
  current: RuledKey | undefined,
  { key, sheet }: RuledKey,
  { added, changed }: KeyChanges,
  inputs: ReadonlyMap<string, string> | undefined,
): NewKey['rows'] {
  const differing = new Set([...added, ...changed]);
  return key
    .filter(({ id }) => differing.has(id) || !isSameRecord(current?.sheet.get(id), sheet.get(id)))
    .map((record) => ({
      id: record.id,
      body: writeKeyRecord(record),
      sheet: sheet.has(record.id) ? writeKeyRecord(sheet.get(record.id)!) : undefined,
      inputDigest: record.inputs.join(''),
      input: inputs?.get(record.id),
    }));
}
