import { fingerprint, writeKey } from '../engine/canonical.ts';
import { judgeRun } from '../engine/judgment.ts';
import { buildReport } from '../engine/report/report.ts';
import type { Config } from '../engine/schemas/config.ts';
import type { Message } from '../engine/schemas/figures.ts';
import type { Report } from '../engine/schemas/report.ts';
import type { Upload } from '../intake/formats/upload.ts';
import { refuseKeyConflicts } from '../intake/key-conflicts.ts';
import { readConfig } from '../intake/read-config.ts';
import { inputsOf, readKey } from '../intake/read-key.ts';
import { openRun, readPart } from '../intake/read-run.ts';
import { Refusal } from '../refusal.ts';
import { findWorkflow } from '../store/workflows.ts';
import type { Session, WorkflowContext } from './context.ts';
import { understandKey, understandRun } from './dry-run.ts';
import { freezeKey } from './keys/freeze.ts';
import { noSuch } from './refusals.ts';
import { postRun } from './runs/post-run.ts';
import type { Understood } from './schemas/understood.ts';
import { putWorkflow } from './workflows.ts';

export const SAMPLE_RUN = 'sample';

export interface Plan {
  name: string;
  config: Config;
  key: Upload;
  run: Upload;
}

interface Rehearsal {
  key: Understood & { warnings: Message[] };
  run: Understood & { warnings: Message[] };
  /** On the records that the sample has. */
  report: Report;
  /** The sample has every record of the key, so it can be kept as the first run. */
  isWhole: boolean;
}

/** Reads and grades as a freeze and a post would, with no workflow yet and nothing stored. */
export async function rehearse(plan: Plan): Promise<Rehearsal> {
  const setup = readConfig(plan.config);
  const key = await readKey(setup, plan.key);
  const run = await readPart(setup, await openRun(setup, plan.run), key.key, {
    frozenInputs: inputsOf(key),
    findLikelyIds: async () => key.key.map(({ id }) => id),
  });
  refuseKeyConflicts(run);
  const report = buildReport(setup, judgeRun(setup, key.key, run.run), {
    run: SAMPLE_RUN,
    key: fingerprint(writeKey(setup, key.key)),
    config: '',
    inputs_checked: run.inputsChecked,
    warnings: [],
  });
  return {
    key: { ...understandKey(setup, key), warnings: key.warnings },
    run: { ...understandRun(setup, run), warnings: report.warnings },
    report,
    isWhole: run.run.length === key.key.length,
  };
}

export async function requireFreeName({ db, caller }: Session, name: string): Promise<void> {
  if (await findWorkflow(db, caller.teamId, name)) throw nameTaken(name);
}

/** Stores a rehearsed plan. Sent again, after a double click or a failure halfway, it does only what is left. */
export async function setUp(session: Session, plan: Plan, { report, isWhole }: Rehearsal): Promise<void> {
  const existing = await findWorkflow(session.db, session.caller.teamId, plan.name);
  const config = JSON.stringify(readConfig(plan.config).config);
  if (existing && (existing.configBody !== config || (existing.key && existing.key.fingerprint !== report.key)))
    throw nameTaken(plan.name);
  await putWorkflow(session, plan.name, existing, plan.config);
  await freezeKey(await enter(session, plan.name), plan.key, undefined);
  if (isWhole) await postRun(await enter(session, plan.name), plan.run, { name: SAMPLE_RUN });
}

async function enter(session: Session, name: string): Promise<WorkflowContext> {
  const workflow = await findWorkflow(session.db, session.caller.teamId, name);
  if (!workflow) throw noSuch('workflow', name);
  return { ...session, workflow };
}

function nameTaken(name: string): Refusal {
  return new Refusal(409, 'bad_setting', `Your team already has a workflow called ${name}. Choose another name.`);
}
