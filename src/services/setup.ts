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
import { readLive } from '../intake/read-live.ts';
import { openRun, readPart } from '../intake/read-run.ts';
import { noSuch, Refusal } from '../refusal.ts';
import { findWorkflow } from '../store/workflows.ts';
import type { Session, WorkflowContext } from './context.ts';
import { understandKey, understandRun } from './dry-run.ts';
import { freezeKey } from './keys/freeze.ts';
import { liveIn } from './live/context.ts';
import { postLive } from './live/post.ts';
import { postRun } from './runs/post-run.ts';
import type { Understood } from './schemas/understood.ts';
import { putWorkflow } from './workflows.ts';

export const SAMPLE_RUN = 'sample';

export interface SetupPlan {
  name: string;
  config: unknown;
  /** With no key, the run is a file of past records, and they are stored as live records. */
  key: Upload | undefined;
  run: Upload;
}

type Reading = Understood & { warnings: Message[] };

export interface SetupTrial {
  config: Config;
  run: Reading;
  graded?: {
    key: Reading;
    /** The report covers only the records that the sample has. */
    report: Report;
    /** The sample has every record of the key, so it can be kept as the first run. */
    isWhole: boolean;
    agreesEverywhere: boolean;
  };
}

/** Reads and grades as a freeze and a post would, with no workflow yet and nothing stored. */
export async function trySetup(plan: SetupPlan): Promise<SetupTrial> {
  const setup = readConfig(plan.config);
  if (!plan.key) {
    const { records, ...read } = await readLive(setup, plan.run);
    const run = understandRun(setup, { ...read, run: records.map(({ record }) => record) });
    return { config: setup.config, run: { ...run, warnings: [] } };
  }

  const key = await readKey(setup, plan.key);
  const run = await readPart(setup, await openRun(setup, plan.run), key.key, {
    frozenInputs: inputsOf(key),
    findLikelyIds: async () => key.key.map(({ id }) => id),
    onlyKeyed: leavesOutUnlabelled(setup.config),
  });
  refuseKeyConflicts(run);
  const judged = judgeRun(setup, key.key, run.run);
  const basis = { run: SAMPLE_RUN, key: fingerprint(writeKey(setup, key.key)), config: '' };
  const report = buildReport(setup, judged, { ...basis, inputs_checked: run.inputsChecked, warnings: [] });
  return {
    config: setup.config,
    run: { ...understandRun(setup, run), warnings: report.warnings },
    graded: {
      key: { ...understandKey(setup, key), warnings: key.warnings },
      report,
      isWhole: run.run.length === key.key.length,
      agreesEverywhere: judged.every(({ matches }) =>
        matches.every(({ wrong, missing }) => wrong.length + missing.length === 0),
      ),
    },
  };
}

export async function requireFreeName({ db, caller }: Session, name: string): Promise<void> {
  if (await findWorkflow(db, caller.teamId, name)) throw nameTaken(name);
}

/** Stores a plan that passes its trial. Sent again, after a double click or a failure, it does only what is left. */
export async function setUp(session: Session, plan: SetupPlan): Promise<{ keptRun: boolean }> {
  const { name, key, run } = plan;
  const { config, graded } = await trySetup(plan);
  const existing = await findWorkflow(session.db, session.caller.teamId, name);
  const hasOtherKey = existing?.key && existing.key.fingerprint !== graded?.report.key;
  if (existing && (existing.configBody !== JSON.stringify(config) || hasOtherKey)) throw nameTaken(name);
  await putWorkflow(session, name, existing, config);
  if (!key) await postLive(liveIn(await contextFor(session, name)), run);
  else await freezeKey(await contextFor(session, name), key);
  if (graded?.isWhole)
    await postRun(await contextFor(session, name), run, { name: SAMPLE_RUN, onlyKeyed: leavesOutUnlabelled(config) });
  return { keptRun: graded?.isWhole ?? false };
}

/** A run has all the sheet's records, also those that nobody has labelled yet. */
function leavesOutUnlabelled(config: Config): boolean {
  return config.input?.key?.blank_rows === 'unlabelled';
}

/** Each step changes the workflow, so the next must find it afresh. */
async function contextFor(session: Session, name: string): Promise<WorkflowContext> {
  const workflow = await findWorkflow(session.db, session.caller.teamId, name);
  if (!workflow) throw noSuch('workflow', name);
  return { ...session, workflow };
}

function nameTaken(name: string): Refusal {
  return new Refusal(409, 'bad_setting', `Your team already has a workflow called ${name}. Choose another name.`);
}
