import { digest, writeRunRecord, writeRunRecords } from '../../engine/canonical.ts';
import { answerTo } from '../../engine/pairing.ts';
import type { Setup } from '../../engine/setup.ts';
import type { Upload } from '../../intake/formats/upload.ts';
import { refuseKeyConflicts } from '../../intake/key-conflicts.ts';
import { acceptDraft, draftRun, type ReadRun } from '../../intake/read-run.ts';
import { Refusal } from '../../refusal.ts';
import { looseId } from '../../spelling/text.ts';
import { collectPart, keepRefusal, type Part, tryPart } from '../../store/collecting.ts';
import { findLookalikes } from '../../store/key-records.ts';
import type { RunHead, StoredRun } from '../../store/runs.ts';
import { currentKey, type WorkflowContext } from '../context.ts';
import { understandRun } from '../dry-run.ts';
import { requireKeyFits, requireSameReading } from '../keys/key-fit.ts';
import { loadKey, loadMaterials, setupFrom } from '../materials.ts';
import type { Run, RunDryRun } from '../schemas/runs.ts';
import { answersFor } from './answers.ts';
import { describeRun, figuresFor } from './describe-run.ts';
import { finishIfStalled, finishRun } from './finish-run.ts';
import { warnIfGradedEarlier } from './graded-earlier.ts';
import { requireTaken } from './obstacles.ts';
import { headOf } from './run-head.ts';

/** The run that records are sent to, as it stood when the request began. */
interface Destination {
  name: string;
  version: string | undefined;
  run: StoredRun | undefined;
}

/** The service reads the body itself, so that a body refused for its size also shows on the run. */
export type Receive = () => Promise<Upload>;

type Added = { run: StoredRun; claimed: boolean };

/** Adds records to a run, which grades itself when the key's last record arrives. */
export async function collectRecords(context: WorkflowContext, to: Destination, receive: Receive): Promise<Run> {
  const { run, claimed } = await keepingRefusals(context, to, async () => {
    await checkKeyIfNew(context, to);
    return addPart(context, to, await receive());
  });
  const finished = await (claimed ? finishRun : finishIfStalled)(context.db, run);
  return describeRun(context.caller, warnIfGradedEarlier(context, finished.run), finished.completed);
}

export async function tryRecords(context: WorkflowContext, to: Destination, receive: Receive): Promise<RunDryRun> {
  await checkKeyIfNew(context, to);
  return tryUpload(context, to, await receive());
}

function tryUpload(context: WorkflowContext, to: Destination, upload: Upload): Promise<RunDryRun> {
  return onOwnKey(context, to, async (head, setup) => {
    const read = await readPart(context, head, setup, upload);
    const part = partOf(setup, read);
    requireTaken(await tryPart(context.db, head, part), to.run ?? { ...head, outputsSeen: [] }, setup, part);
    return { ...understandRun(setup, read), ...figuresFor(context.caller, to.name, null) };
  });
}

/** Senders swallow errors, so the run shows them. */
async function keepingRefusals(context: WorkflowContext, to: Destination, job: () => Promise<Added>): Promise<Added> {
  const opening = headOf(context, to.name, to.version);
  try {
    return await job();
  } catch (error) {
    if (error instanceof Refusal) await keepRefusal(context.db, opening, { code: error.code, message: error.message });
    throw error;
  }
}

function addPart(context: WorkflowContext, to: Destination, upload: Upload): Promise<Added> {
  return onOwnKey(context, to, async (head, setup) => {
    const part = partOf(setup, await readPart(context, head, setup, upload));
    const { run, claimed, ...verdict } = await collectPart(context.db, head, part);
    // Since the request began, the run was deleted, or another request pinned it to another key or config.
    if (!run || verdict.obstacle === 'repinned') return addPart(context, { ...to, run: run ?? to.run }, upload);
    requireTaken(verdict, run, setup, part);
    return { run, claimed };
  });
}

/** A run that is about to pin a key frozen under another config checks the whole key first. */
async function checkKeyIfNew(context: WorkflowContext, { run }: Destination): Promise<void> {
  if (run?.received || currentKey(context).config === context.workflow.config) return;
  const setup = setupFrom(context.workflow.configBody);
  const { fingerprint } = requireSameReading(setup, currentKey(context));
  requireKeyFits(setup, await loadKey(context, fingerprint));
}

/** Does a job on the key and config that the run's first accepted record pinned, or else on the current ones. */
async function onOwnKey<T>(
  context: WorkflowContext,
  { name, version, run }: Destination,
  job: (head: RunHead, setup: Setup) => Promise<T>,
): Promise<T> {
  const current = headOf(context, name, version);
  const { key, config, expected } = run?.received ? run : current;
  const materials = await loadMaterials(context, { configs: [config] });
  try {
    return await job({ ...current, key, config, expected }, materials.setup(config));
  } catch (error) {
    if (error instanceof Refusal && (key !== current.key || config !== current.config))
      error.message += ` Run ${name} began before the key or config last changed, and keeps the old one. For the new one, start a run with another name.`;
    throw error;
  }
}

async function readPart(context: WorkflowContext, head: RunHead, setup: Setup, upload: Upload): Promise<ReadRun> {
  const draft = await draftRun(setup, upload);
  const ids = draft.run.map((record) => record.id);
  const { key, ruled } = await answersFor(context, setup, head, ids);
  const answers = ids.map((id) => answerTo(key, id));
  const strays = ids.filter((_, i) => !answers[i]);
  const meant = strays.length > 0 ? await findLookalikes(context.db, head, strays.map(looseId)) : [];
  const read = acceptDraft(setup, draft, { answers, missing: [] }, ruled, meant);
  refuseKeyConflicts(read);
  return read;
}

function partOf(setup: Setup, { run, notes, inputsChecked, outputsSeen }: ReadRun): Part {
  return {
    // The hash leaves out the other fields, so a retry with a new timestamp is still the same record.
    records: run.map((record) => ({
      id: record.id,
      hash: digest(writeRunRecord({ ...record, fields: {} })),
      stated: record.values.reduce((sum, values) => sum + values.length, 0),
    })),
    lines: writeRunRecords(run),
    notes: [...notes],
    inputsChecked,
    outputs: setup.outputs.map((output) => output.name),
    outputsSeen,
    answered: run.some((record) => !record.failed),
  };
}
