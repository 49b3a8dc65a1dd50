import { fingerprint } from '../../engine/canonical.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Upload } from '../../intake/formats/upload.ts';
import { type ReadRun, readRun } from '../../intake/read-run.ts';
import { LIMITS } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';
import { type Content, insertRun } from '../../store/posting.ts';
import { findRuns, type RunHead, type ShownRun } from '../../store/runs.ts';
import { contentOf } from '../content.ts';
import { understandRun } from '../dry-run.ts';
import { requireKeyFits, requireSameReading } from '../keys/key-fit.ts';
import { rulesFrom } from '../materials.ts';
import { noSuch, tooLargeToStore } from '../refusals.ts';
import type { Run, RunDryRun } from '../schemas/runs.ts';
import { currentKey, type Scope } from '../scope.ts';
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
export async function postRun(scope: Scope, upload: Upload, naming: Naming): Promise<Posted> {
  try {
    return await storeRun(scope, upload, naming);
  } catch (error) {
    if (!(error instanceof Refusal) || naming.name === undefined) throw error;
    const run = await findRepeated(scope, upload, headOf(scope, naming.name, naming.version));
    if (!run) throw error;
    return { run: describeRun(scope.caller, warnIfGradedEarlier(scope, run)), created: false };
  }
}

async function storeRun(scope: Scope, upload: Upload, naming: Naming): Promise<Posted> {
  const { content, marks } = await gradeUpload(scope, upload, (_, { notes, inputsChecked }) => ({
    notes: [...notes],
    inputsChecked,
  }));
  const head = headOf(scope, naming.name ?? nameFromContent(scope, content, naming.version), naming.version);
  const { run, created } = await insertRun(scope.db, head, content, marks);
  if (!run) throw noSuch('run', head.name);
  requireSameRun(run, head, content);
  return { run: describeRun(scope.caller, warnIfGradedEarlier(scope, run), created), created };
}

export async function tryRun(scope: Scope, upload: Upload, naming: Naming): Promise<RunDryRun> {
  const { content, marks } = await gradeUpload(scope, upload, understandRun);
  const name = naming.name ?? nameFromContent(scope, content, naming.version);
  const [stored] = naming.name ? await findRuns(scope.db, scope.workflow.id, [name]) : [];
  if (stored) requireSameRun(stored, headOf(scope, name, naming.version), content);
  return {
    ...marks,
    ...figuresFor(scope.caller, name, stored ? warnIfGradedEarlier(scope, stored).result : content.result),
  };
}

/** Only what `describe` takes from the records outlives this call, so they are let go before the write. */
async function gradeUpload<T>(
  scope: Scope,
  upload: Upload,
  describe: (rules: Rules, read: ReadRun) => T,
): Promise<{ content: Content; marks: T }> {
  const rules = rulesFrom(scope.workflow.configBody);
  const { fingerprint: current, config: frozenWith } = requireSameReading(rules, currentKey(scope));
  const { key, ruled } = await allAnswers(scope, rules, current);
  if (frozenWith !== scope.workflow.config) requireKeyFits(rules, key);
  const read = await readRun(rules, upload, key, ruled);
  const content = contentOf(rules, key, read.run);
  if (content.body.length > LIMITS.storedBytes) throw tooLargeToStore('run');
  return { content, marks: describe(rules, read) };
}

function nameFromContent(scope: Scope, content: Content, version: string | undefined): string {
  const identity = [content.fingerprint, currentKey(scope).fingerprint, scope.workflow.config, version];
  return `run-${fingerprint(JSON.stringify(identity)).slice(0, 12)}`;
}

function requireSameRun(run: ShownRun, head: RunHead, content: Content): void {
  if (run.fingerprint === content.fingerprint && run.version === head.version) return;
  const version = run.version === null ? 'no version' : `the version ${run.version}`;
  const difference = run.fingerprint === content.fingerprint ? version : 'other content';
  const state = run.fingerprint === null ? 'is collecting records one by one' : `is already stored with ${difference}`;
  throw new Refusal(409, 'run_name_taken', `Run ${run.name} ${state}. Give this run a name of its own.`);
}
