import { fingerprint } from '../../engine/canonical.ts';
import type { Setup } from '../../engine/setup.ts';
import type { Upload } from '../../intake/formats/upload.ts';
import { refuseKeyConflicts } from '../../intake/key-conflicts.ts';
import { type ReadRun, readRun } from '../../intake/read-run.ts';
import { LIMITS } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';
import { type Content, insertRun } from '../../store/posting.ts';
import { findRuns, type RunHead, type ShownRun } from '../../store/runs.ts';
import { contentOf } from '../content.ts';
import { currentKey, type WorkflowContext } from '../context.ts';
import { understandRun } from '../dry-run.ts';
import { requireKeyFits, requireSameReading } from '../keys/key-fit.ts';
import { setupFrom } from '../materials.ts';
import { noSuch, tooLargeToStore } from '../refusals.ts';
import type { Run, RunDryRun } from '../schemas/runs.ts';
import { allAnswers } from './answers.ts';
import { describeRun, figuresFor } from './describe-run.ts';
import { warnIfGradedEarlier } from './graded-earlier.ts';
import { findRepeated } from './late-retry.ts';
import { headOf } from './run-head.ts';

interface Naming {
  name?: string;
  version?: string;
}

type Posted = { run: Run; created: boolean };

/** Grades and stores a whole run. The same name with the same content is a retry, and counts once. */
export async function postRun(context: WorkflowContext, upload: Upload, naming: Naming): Promise<Posted> {
  try {
    return await storeRun(context, upload, naming);
  } catch (error) {
    if (!(error instanceof Refusal) || naming.name === undefined) throw error;
    const run = await findRepeated(context, upload, headOf(context, naming.name, naming.version));
    if (!run) throw error;
    return { run: describeRun(context.caller, warnIfGradedEarlier(context, run)), created: false };
  }
}

async function storeRun(context: WorkflowContext, upload: Upload, naming: Naming): Promise<Posted> {
  const { content, marks } = await gradeUpload(context, upload, (_, { notes, inputsChecked }) => ({
    notes: [...notes],
    inputsChecked,
  }));
  const head = headOf(context, naming.name ?? nameFromContent(context, content, naming.version), naming.version);
  const { run, created } = await insertRun(context.db, head, content, marks);
  if (!run) throw noSuch('run', head.name);
  requireSameRun(run, head, content);
  return { run: describeRun(context.caller, warnIfGradedEarlier(context, run), created), created };
}

export async function tryRun(context: WorkflowContext, upload: Upload, naming: Naming): Promise<RunDryRun> {
  const { content, marks } = await gradeUpload(context, upload, understandRun);
  const name = naming.name ?? nameFromContent(context, content, naming.version);
  const [stored] = naming.name ? await findRuns(context.db, context.workflow.id, [name]) : [];
  if (stored) requireSameRun(stored, headOf(context, name, naming.version), content);
  return {
    ...marks,
    ...figuresFor(context.caller, name, stored ? warnIfGradedEarlier(context, stored).result : content.result),
  };
}

/** Only what `describe` takes from the records outlives this call, so they are let go before the write. */
async function gradeUpload<T>(
  context: WorkflowContext,
  upload: Upload,
  describe: (setup: Setup, read: ReadRun) => T,
): Promise<{ content: Content; marks: T }> {
  const setup = setupFrom(context.workflow.configBody);
  const { fingerprint: current, config: frozenWith } = requireSameReading(setup, currentKey(context));
  const { key, ruled } = await allAnswers(context, setup, current);
  if (frozenWith !== context.workflow.config) requireKeyFits(setup, key);
  const read = await readRun(setup, upload, key, ruled);
  refuseKeyConflicts(read);
  const content = contentOf(setup, key, read.run);
  if (content.body.length > LIMITS.storedBytes) throw tooLargeToStore('run');
  return { content, marks: describe(setup, read) };
}

function nameFromContent(context: WorkflowContext, content: Content, version: string | undefined): string {
  const identity = [content.fingerprint, currentKey(context).fingerprint, context.workflow.config, version];
  return `run-${fingerprint(JSON.stringify(identity)).slice(0, 12)}`;
}

function requireSameRun(run: ShownRun, head: RunHead, content: Content): void {
  if (run.fingerprint === content.fingerprint && run.version === head.version) return;
  const version = run.version === null ? 'no version' : `the version ${run.version}`;
  const difference = run.fingerprint === content.fingerprint ? version : 'other content';
  const state = run.fingerprint === null ? 'is collecting records one by one' : `is already stored with ${difference}`;
  throw new Refusal(409, 'run_name_taken', `Run ${run.name} ${state}. Give this run a name of its own.`);
}
