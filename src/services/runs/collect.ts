import { digest, writeRunRecord, writeRunRecords } from '../../engine/canonical.ts';
import { inFrozenOrder, namedFields } from '../../engine/reading.ts';
import { fieldOf, type RunRecord } from '../../engine/records.ts';
import type { Setup } from '../../engine/setup.ts';
import type { Upload } from '../../intake/formats/upload.ts';
import { type Notes, withoutCount } from '../../intake/notes.ts';
import { idsToLookUp, openRun, type ReadRun, readPart } from '../../intake/read-run.ts';
import { Refusal } from '../../refusal.ts';
import { looseId } from '../../spelling/text.ts';
import { collectPart, type RunPart, tryPart } from '../../store/collecting.ts';
import { takeOverGrading } from '../../store/finishing.ts';
import { findLookalikes } from '../../store/key-records.ts';
import { keepRunRefusal } from '../../store/refused.ts';
import type { RunHead, StoredRun } from '../../store/runs.ts';
import { currentKey, type WorkflowContext } from '../context.ts';
import { understandRun } from '../dry-run.ts';
import { eraseLateArrivals } from '../keys/erase-in-runs.ts';
import { requireKeyFits, setupOnKey } from '../keys/key-fit.ts';
import { loadKey, loadSetup, preloadKey } from '../materials.ts';
import type { DescribedRun, RunDryRun } from '../schemas/runs.ts';
import { answersFor, conflictsToStore, runOptions, setupOfRun } from './answers.ts';
import { describePosted, figuresFor } from './describe-run.ts';
import { refuseIfNotTaken } from './obstacles.ts';
import { refusalToKeep } from './refused.ts';
import { headOf } from './run-head.ts';
import { finishRun, judgeAgainIfOutdated } from './up-to-date.ts';

/** `run` is as it stood when the request began, and is undefined for a first record. */
interface Destination {
  name: string;
  version: string | undefined;
  run: StoredRun | undefined;
  onlyKeyed?: boolean;
}

/** The service reads the body itself, so that a body refused for its size also shows on the run. */
type Receive = () => Promise<Upload>;

/**
 * Once a run is well under way, one request loads the whole key. That saves every later record a query, without which a
 * burst of 2,000 would pass Neon's limit on queries.
 */
const KEY_LOADED_EVERY = 25;

/** Adds records to a run, which grades itself when the key's last record arrives. */
export async function collectRecords(
  context: WorkflowContext,
  to: Destination,
  receive: Receive,
): Promise<DescribedRun> {
  const opening = headOf(context, to.name, to.version);
  const added = await receive()
    .then((upload) => addPart(context, to, upload))
    .catch(async (error) => {
      // Senders swallow errors, so the run shows them.
      if (error instanceof Refusal) await keepRunRefusal(context.db, opening, refusalToKeep(error));
      throw error;
    });
  const isGrader = added.claimed || (await takeOverGrading(context.db, added.run));
  const { run, completed } = isGrader
    ? await finishRun(context.db, added.run)
    : { run: await judgeAgainIfOutdated(context.db, added.run), completed: false };
  const key = currentKey(context);
  if (!run.fingerprint && run.key === key.fingerprint && run.received % KEY_LOADED_EVERY === 0)
    await preloadKey(context, key);
  return describePosted(context, { ...run, notes: [...run.notes, ...added.notes] }, completed);
}

export async function tryRecords(context: WorkflowContext, to: Destination, receive: Receive): Promise<RunDryRun> {
  const upload = await receive();
  return onOwnKey(context, to, async (head, setup) => {
    const read = await readOnKey(context, head, setup, upload, to.onlyKeyed);
    const part = partOf(context, setup, read);
    refuseIfNotTaken(await tryPart(context.db, head, part), to.run ?? { ...head, outputsSeen: [] }, setup, part);
    return { ...understandRun(setup, read), ...figuresFor(context.caller, to.name, null) };
  });
}

function addPart(
  context: WorkflowContext,
  to: Destination,
  upload: Upload,
): Promise<{ run: StoredRun; claimed: boolean; notes: Notes }> {
  return onOwnKey(context, to, async (head, setup) => {
    // Only the part and the notes are kept, so that the records' memory is free before the write.
    const { part, notes } = await readOnKey(context, head, setup, upload, to.onlyKeyed).then((read) => ({
      part: partOf(context, setup, read),
      notes: read.notes,
    }));
    const { run, claimed, ...verdict } = await collectPart(context.db, head, part);
    // Since the request began, the run was deleted, or another request pinned it to another key or config.
    if (!run || verdict.obstacle === 'repinned') return addPart(context, { ...to, run: run ?? to.run }, upload);
    refuseIfNotTaken(verdict, run, setup, part);
    if (run.key !== currentKey(context).fingerprint)
      await eraseLateArrivals(
        context.db,
        run,
        part.records.map(({ id }) => id),
      );
    return { run, claimed, notes };
  });
}

/** Does a job on the key and config that the run's first accepted record pinned, or else on the current ones. */
async function onOwnKey<T>(
  context: WorkflowContext,
  { name, version, run }: Destination,
  job: (head: RunHead, setup: Setup) => Promise<T>,
): Promise<T> {
  const head = headOf(context, name, version);
  if (!run?.received) return job(head, await setupForNewRun(context));
  const { key, config, expected } = run;
  if (key === head.key && config === head.config)
    return job(head, inFrozenOrder(await loadSetup(context, config), currentKey(context).reading));
  const setup = await setupOfRun(context, run);
  return job({ ...head, key, config, expected }, setup).catch((error) => {
    if (error instanceof Refusal)
      error.message += ` Run ${name} began before the key or config last changed, and keeps the old one. For the new one, start a run with another name.`;
    throw error;
  });
}

/** A config that was put after the key was frozen is checked against the whole key, before a run pins the two. */
async function setupForNewRun(context: WorkflowContext): Promise<Setup> {
  const version = currentKey(context);
  const setup = setupOnKey(context, version);
  if (version.config !== context.workflow.config) requireKeyFits(setup, await loadKey(context, version.fingerprint));
  return setup;
}

async function readOnKey(
  context: WorkflowContext,
  head: RunHead,
  setup: Setup,
  upload: Upload,
  onlyKeyed: boolean | undefined,
): Promise<ReadRun> {
  const open = await openRun(setup, upload);
  return readPart(setup, open, await answersFor(context, head, idsToLookUp(open)), {
    ...(await runOptions(context, head.key, onlyKeyed)),
    findLikelyIds: (unknown) => findLookalikes(context.db, head, unknown.map(looseId)),
  });
}

function partOf(context: WorkflowContext, setup: Setup, read: ReadRun): RunPart {
  const { run, notes, inputsChecked, outputsSeen } = read;
  const named = namedFields(setup);
  return {
    records: run.map((record) => ({
      id: record.id,
      hash: hashOf(record, named),
      stated: record.values.reduce((sum, values) => sum + values.length, 0),
    })),
    lines: writeRunRecords(run),
    // A retry would count its left-out records twice, so only the answer to each request says how many there were.
    notes: [...notes].map(withoutCount),
    inputsChecked,
    keyConflicts: conflictsToStore(context, read),
    outputs: setup.outputs.map((output) => output.name),
    outputsSeen,
    answered: run.some((record) => !record.failed),
  };
}

/** Fields that the config does not read are left out, so a retry with a new timestamp is still the same record. */
function hashOf(record: RunRecord, named: string[]): string {
  const fields = named.map((field) => fieldOf(record, field));
  return digest(writeRunRecord({ ...record, fields: {} })) + digest(JSON.stringify(fields));
}
