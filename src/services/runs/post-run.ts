import { fingerprint, writeRun } from '../../engine/canonical.ts';
import type { Setup } from '../../engine/setup.ts';
import type { Upload } from '../../intake/formats/upload.ts';
import { type ReadRun, readRun } from '../../intake/read-run.ts';
import { noSuch, Refusal } from '../../refusal.ts';
import { insertRun, type RunContent } from '../../store/posting.ts';
import { findRun, type RunHead, type StoredRun } from '../../store/runs.ts';
import { currentKey, type WorkflowContext } from '../context.ts';
import { understandRun } from '../dry-run.ts';
import { eraseLateArrivals } from '../keys/erase-in-runs.ts';
import { requireKeyFits, setupOnKey } from '../keys/key-fit.ts';
import { loadKey } from '../materials.ts';
import type { DescribedRun, RunDryRun } from '../schemas/runs.ts';
import { requireStorable } from '../stored-size.ts';
import { conflictsToStore, runOptions, setupOfRun } from './answers.ts';
import { contentOf } from './content.ts';
import { describePosted, figuresFor, warnIfGradedEarlier } from './describe-run.ts';
import { headOf } from './run-head.ts';
import { upToDate } from './up-to-date.ts';

interface Posting {
  name?: string;
  version?: string;
  onlyKeyed?: boolean;
}

type Posted = { run: DescribedRun; created: boolean };

/** Grades and stores a whole run. The same name with the same content is a retry, and counts once. */
export async function postRun(context: WorkflowContext, upload: Upload, posting: Posting): Promise<Posted> {
  const { run, created } = await storeRun(context, upload, posting).catch(async (error) => {
    const repeated = error instanceof Refusal && (await findRepeated(context, upload, posting));
    if (!repeated) throw error;
    return { run: repeated, created: false };
  });
  return { run: describePosted(context, await upToDate(context.db, run), created), created };
}

export async function tryRun(context: WorkflowContext, upload: Upload, posting: Posting): Promise<RunDryRun> {
  const { content, described } = await gradeUpload(context, upload, posting, understandRun);
  const head = headFor(context, content, posting);
  const stored = await findRun(context.db, head);
  if (!stored?.received) return { ...described, ...figuresFor(context.caller, head.name, content.result) };
  requireSameRun(stored, head, content);
  const { result } = warnIfGradedEarlier(context, await upToDate(context.db, stored));
  return { ...described, ...figuresFor(context.caller, head.name, result) };
}

async function storeRun(
  context: WorkflowContext,
  upload: Upload,
  posting: Posting,
): Promise<{ run: StoredRun; created: boolean }> {
  const { content, described } = await gradeUpload(context, upload, posting, (_, { notes, inputsChecked }) => ({
    notes: [...notes],
    inputsChecked,
  }));
  const head = headFor(context, content, posting);
  const { run, created, keyHasChanged } = await insertRun(context.db, head, content, described);
  if (!run) throw noSuch('run', head.name);
  requireSameRun(run, head, content);
  if (keyHasChanged) await eraseLateArrivals(context.db, run);
  return { run, created };
}

/** Only what `describe` takes from the records outlives this call, so their memory is free before the write. */
async function gradeUpload<T>(
  context: WorkflowContext,
  upload: Upload,
  { onlyKeyed }: Posting,
  describe: (setup: Setup, read: ReadRun) => T,
): Promise<{ content: RunContent; described: T }> {
  const version = currentKey(context);
  const setup = setupOnKey(context, version);
  const key = await loadKey(context, version.fingerprint);
  if (version.config !== context.workflow.config) requireKeyFits(setup, key);
  const read = await readRun(setup, upload, key, await runOptions(context, version.fingerprint, onlyKeyed));
  const content = contentOf(setup, key, read.run, conflictsToStore(context, read));
  requireStorable('run', content.body);
  return { content, described: describe(setup, read) };
}

/** A made-up name takes the key's version number, since anyone could test guesses against the key's fingerprint. */
function headFor(context: WorkflowContext, content: RunContent, { name, version }: Posting): RunHead {
  const identity = [content.fingerprint, currentKey(context).sequence, context.workflow.config, version];
  return headOf(context, name ?? `run-${fingerprint(JSON.stringify(identity)).slice(0, 12)}`, version);
}

function requireSameRun(run: StoredRun, head: RunHead, content: RunContent): void {
  if (run.fingerprint === content.fingerprint && run.version === head.version) return;
  const version = run.version === null ? 'no version' : `the version ${run.version}`;
  const difference = run.fingerprint === content.fingerprint ? version : 'other content';
  const state = run.fingerprint === null ? 'is collecting records one by one' : `is already stored with ${difference}`;
  throw new Refusal(409, 'run_name_taken', `Run ${run.name} ${state}. Give this run a name of its own.`);
}

/** The stored run that an upload repeats, when the key or config has changed since and now refuses the upload. */
async function findRepeated(
  context: WorkflowContext,
  upload: Upload,
  { name, version, onlyKeyed }: Posting,
): Promise<StoredRun | undefined> {
  if (name === undefined) return undefined;
  const head = headOf(context, name, version);
  const run = await findRun(context.db, head);
  if (!run || run.version !== head.version || (run.key === head.key && run.config === head.config)) return undefined;
  const setup = await setupOfRun(context, run);
  const [key, options] = [await loadKey(context, run.key), await runOptions(context, run.key, onlyKeyed)];
  const read = await readRun(setup, upload, key, options).catch(() => undefined);
  return read && fingerprint(writeRun(setup, read.run)) === run.fingerprint ? run : undefined;
}
