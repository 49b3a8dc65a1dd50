import { digest, parseKeyRecord, writeRunRecord } from '../engine/canonical.ts';
import { pairUp } from '../engine/pairing.ts';
import { byId } from '../engine/records.ts';
import type { Rules } from '../engine/rules.ts';
import { listSome } from '../engine/words.ts';
import type { Upload } from '../intake/formats/upload.ts';
import { acceptDraft, draftRun, type ReadRun } from '../intake/read-run.ts';
import { Problems, Refusal } from '../refusal.ts';
import { collectPart, keepRefusal, type Part, tryPart, type Verdict } from '../store/collecting.ts';
import { findAnswers } from '../store/key-records.ts';
import type { RunHead, StoredRun } from '../store/runs.ts';
import { describeRun, figuresFor } from './describe-run.ts';
import { understandRun } from './dry-run.ts';
import { finishIfStalled, finishRun } from './finish-run.ts';
import { loadKey, loadMaterials } from './materials.ts';
import { headOf, ruledSubjects } from './post-run.ts';
import type { Run, RunDryRun } from './schemas/runs.ts';
import { currentKey, requireKeyFits, requireSameReading, type Scope } from './scope.ts';
import { tooLargeToStore } from './too-large.ts';

/** The run that records are sent to, as it stood when the request began. */
export interface Destination {
  name: string;
  version: string | undefined;
  run: StoredRun | undefined;
}

/** Gives the upload its turn in memory. The grading that may follow takes a turn of its own. */
export type Receive = <T>(job: (upload: Upload) => Promise<T>) => Promise<T>;

/** Adds records to a run, which grades itself when the key's last record arrives. */
export async function collectRecords(scope: Scope, to: Destination, receive: Receive): Promise<Run> {
  const opening = headOf(scope, to.name, to.version);
  const { run, claimed } = await receive((upload) => addPart(scope, to, upload)).catch(async (error: unknown) => {
    if (error instanceof Refusal)
      await keepRefusal(scope.db, opening, JSON.stringify({ code: error.code, message: error.message }));
    throw error;
  });
  const finished = await (claimed ? finishRun : finishIfStalled)(scope.db, run);
  return describeRun(scope.caller, finished.run, finished.completed);
}

export async function tryRecords(scope: Scope, to: Destination, upload: Upload): Promise<RunDryRun> {
  const { head, rules, read } = await readPart(scope, to, upload);
  if (to.run) requireTaken(await tryPart(scope.db, head, partOf(rules, read)), to.run, rules, read);
  return { ...understandRun(rules, read), ...figuresFor(scope.caller, to.name, null) };
}

async function addPart(scope: Scope, to: Destination, upload: Upload): Promise<{ run: StoredRun; claimed: boolean }> {
  const { head, rules, read } = await readPart(scope, to, upload);
  const { run, claimed, ...verdict } = await collectPart(scope.db, head, partOf(rules, read));
  // Since the request began, the run was deleted, or another request pinned it to another key or config.
  if (!run || verdict.obstacle === 'repinned') return addPart(scope, { ...to, run }, upload);
  requireTaken(verdict, run, rules, read);
  return { run, claimed };
}

/** Reads records on the run's own key and config, which its first accepted record pinned. */
async function readPart(
  scope: Scope,
  { name, version, run }: Destination,
  upload: Upload,
): Promise<{ head: RunHead; rules: Rules; read: ReadRun }> {
  const current = headOf(scope, name, version);
  const pinned = run && run.received > 0 ? run : undefined;
  const head = pinned ? { ...current, key: pinned.key, config: pinned.config, expected: pinned.expected } : current;
  const rules = (await loadMaterials(scope, { configs: [head.config] })).rules(head.config);
  if (!pinned && requireSameReading(rules, currentKey(scope)).config !== head.config)
    requireKeyFits(rules, await loadKey(scope, head.key));
  try {
    return { head, rules, read: await readAgainstAnswers(scope, rules, head, upload) };
  } catch (error) {
    if (error instanceof Refusal && (head.key !== current.key || head.config !== current.config))
      error.message += ` Run ${name} began before the key or config last changed, and keeps the old one. For the new one, start a run with another name.`;
    throw error;
  }
}

async function readAgainstAnswers(scope: Scope, rules: Rules, head: RunHead, upload: Upload): Promise<ReadRun> {
  const draft = await draftRun(rules, upload);
  const rows = await findAnswers(
    scope.db,
    head,
    draft.run.map((record) => record.id),
  );
  const answers = rows.map((row) => parseKeyRecord(row.body)).sort(byId);
  // Only a stray id needs the whole key, to suggest the one that was meant.
  const keyIds = answers.length < draft.run.length ? (await loadKey(scope, head.key)).map((record) => record.id) : [];
  const ruled = ruledSubjects(
    rules,
    rows.flatMap((row) => row.ruled ?? []),
  );
  return acceptDraft(rules, draft, pairUp(answers, draft.run), ruled, keyIds);
}

function partOf(rules: Rules, { run, notes, inputsChecked, outputsSeen }: ReadRun): Part {
  return {
    // The hash leaves out the other fields, so a retry with a new timestamp is still the same record.
    records: run.map((record) => ({
      id: record.id,
      hash: digest(writeRunRecord({ ...record, fields: {} })),
      body: writeRunRecord(record),
    })),
    notes: [...notes],
    inputsChecked,
    outputs: rules.outputs.map((output) => output.name),
    outputsSeen,
    answered: run.some((record) => !record.failed),
  };
}

function requireTaken({ obstacle, conflicts }: Verdict, run: StoredRun, rules: Rules, read: ReadRun): void {
  const anotherName = 'If this is another attempt, give the run another name.';
  if (obstacle === 'other_version')
    throw new Refusal(
      409,
      'run_name_taken',
      `Run ${run.name} has the version ${run.version ?? '(none)'}. ${anotherName}`,
    );
  if (obstacle === 'posted_whole')
    throw new Refusal(
      409,
      'run_name_taken',
      `Run ${run.name} was posted whole, and takes no more records. ${anotherName}`,
    );
  if (obstacle === 'too_large') throw tooLargeToStore('run');
  if (obstacle === 'output_unseen') {
    const seen = [...run.outputsSeen, ...read.outputsSeen];
    const fields = listSome(
      rules.outputs.filter((output) => !seen.includes(output.name)).map((output) => output.field),
    );
    const remedy =
      'If it is misnamed, correct it and start a run with another name. If it really was empty every time, send this record again with [] in it.';
    throw new Refusal(
      422,
      'field_missing',
      `This would complete the run, and no record has had the field ${fields}. ${remedy}`,
    );
  }
  const problems = new Problems();
  for (const record of conflicts)
    problems.add({
      code: 'record_conflict',
      message: `run ${run.name} already has this record with another route or values. ${anotherName}`,
      record,
    });
  problems.refuseIfAny(409, 'Nothing was stored.');
}
