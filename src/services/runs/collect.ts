import { digest, writeRunRecord, writeRunRecords } from '../../engine/canonical.ts';
import { looseId } from '../../engine/fit.ts';
import { answerTo } from '../../engine/pairing.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Upload } from '../../intake/formats/upload.ts';
import { acceptDraft, draftRun, type ReadRun } from '../../intake/read-run.ts';
import { Refusal } from '../../refusal.ts';
import { collectPart, keepRefusal, type Part, tryPart } from '../../store/collecting.ts';
import { findLookalikes } from '../../store/key-records.ts';
import type { RunHead, StoredRun } from '../../store/runs.ts';
import { understandRun } from '../dry-run.ts';
import { requireKeyFits, requireSameReading } from '../keys/key-fit.ts';
import { loadKey, loadMaterials, rulesFrom } from '../materials.ts';
import { withRoom } from '../room.ts';
import type { Run, RunDryRun } from '../schemas/runs.ts';
import { currentKey, type Scope, weightOfKey } from '../scope.ts';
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

/** Gives the upload its turn in memory. The grading that may follow takes a turn of its own. */
export type Receive = <T>(job: (upload: Upload) => Promise<T>) => Promise<T>;

type Added = { run: StoredRun; claimed: boolean };

/** Adds records to a run, which grades itself when the key's last record arrives. */
export async function collectRecords(scope: Scope, to: Destination, receive: Receive): Promise<Run> {
  const { run, claimed } = await keepingRefusals(scope, to, async () => {
    await checkKeyIfNew(scope, to);
    return receive((upload) => addPart(scope, to, upload));
  });
  const finished = await (claimed ? finishRun : finishIfStalled)(scope.db, run);
  return describeRun(scope.caller, warnIfGradedEarlier(scope, finished.run), finished.completed);
}

export async function tryRecords(scope: Scope, to: Destination, receive: Receive): Promise<RunDryRun> {
  await checkKeyIfNew(scope, to);
  return receive((upload) => tryUpload(scope, to, upload));
}

function tryUpload(scope: Scope, to: Destination, upload: Upload): Promise<RunDryRun> {
  return onOwnKey(scope, to, async (head, rules) => {
    const read = await readPart(scope, head, rules, upload);
    const part = partOf(rules, read);
    requireTaken(await tryPart(scope.db, head, part), to.run ?? { ...head, outputsSeen: [] }, rules, part);
    return { ...understandRun(rules, read), ...figuresFor(scope.caller, to.name, null) };
  });
}

/** Senders swallow errors, so the run shows them. */
async function keepingRefusals(scope: Scope, to: Destination, job: () => Promise<Added>): Promise<Added> {
  const opening = headOf(scope, to.name, to.version);
  try {
    return await job();
  } catch (error) {
    if (error instanceof Refusal) await keepRefusal(scope.db, opening, { code: error.code, message: error.message });
    throw error;
  }
}

function addPart(scope: Scope, to: Destination, upload: Upload): Promise<Added> {
  return onOwnKey(scope, to, async (head, rules) => {
    const part = partOf(rules, await readPart(scope, head, rules, upload));
    const { run, claimed, ...verdict } = await collectPart(scope.db, head, part);
    // Since the request began, the run was deleted, or another request pinned it to another key or config.
    if (!run || verdict.obstacle === 'repinned') return addPart(scope, { ...to, run: run ?? to.run }, upload);
    requireTaken(verdict, run, rules, part);
    return { run, claimed };
  });
}

/** A run that is about to pin a key frozen under another config checks the whole key first. */
async function checkKeyIfNew(scope: Scope, { run }: Destination): Promise<void> {
  if (run?.received || currentKey(scope).config === scope.workflow.config) return;
  const rules = rulesFrom(scope.workflow.configBody);
  const { fingerprint } = requireSameReading(rules, currentKey(scope));
  await withRoom(weightOfKey(scope), async () => requireKeyFits(rules, await loadKey(scope, fingerprint)));
}

/** Does a job on the key and config that the run's first accepted record pinned, or else on the current ones. */
async function onOwnKey<T>(
  scope: Scope,
  { name, version, run }: Destination,
  job: (head: RunHead, rules: Rules) => Promise<T>,
): Promise<T> {
  const current = headOf(scope, name, version);
  const { key, config, expected } = run?.received ? run : current;
  const materials = await loadMaterials(scope, { configs: [config] });
  try {
    return await job({ ...current, key, config, expected }, materials.rules(config));
  } catch (error) {
    if (error instanceof Refusal && (key !== current.key || config !== current.config))
      error.message += ` Run ${name} began before the key or config last changed, and keeps the old one. For the new one, start a run with another name.`;
    throw error;
  }
}

async function readPart(scope: Scope, head: RunHead, rules: Rules, upload: Upload): Promise<ReadRun> {
  const draft = await draftRun(rules, upload);
  const ids = draft.run.map((record) => record.id);
  const { key, ruled } = await answersFor(scope, rules, head, ids);
  const answers = ids.map((id) => answerTo(key, id));
  const strays = ids.filter((_, i) => !answers[i]);
  const meant = strays.length > 0 ? await findLookalikes(scope.db, head, strays.map(looseId)) : [];
  return acceptDraft(rules, draft, { answers, missing: [] }, ruled, meant);
}

function partOf(rules: Rules, { run, notes, inputsChecked, outputsSeen }: ReadRun): Part {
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
    outputs: rules.outputs.map((output) => output.name),
    outputsSeen,
    answered: run.some((record) => !record.failed),
  };
}
