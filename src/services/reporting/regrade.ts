import { parseRun } from '../../engine/canonical.ts';
import { type Judged, judgeRun } from '../../engine/judgment.ts';
import { recordsInCommon } from '../../engine/pairing.ts';
import type { Key } from '../../engine/records.ts';
import type { Message } from '../../engine/schemas/figures.ts';
import type { Setup } from '../../engine/setup.ts';
import type { Freeze } from '../../store/bodies.ts';
import type { GradedRun, StoredRun } from '../../store/runs.ts';
import { resolveKey, type WorkflowContext } from '../context.ts';
import { loadMaterials } from '../materials.ts';
import { requireGraded } from '../runs/find-runs.ts';
import { refuseIfDoubted, requireFit, requireSameFields, requireSameRecords } from './regrade-checks.ts';
import { doubtJudged, doubtLabels } from './rereading.ts';

/** The fingerprints of the key and config to grade on. */
export interface Basis {
  key: string;
  config: string;
}

/** As a request names them: each a fingerprint, `current`, or left to the run. */
export type Regrade = Partial<Basis>;

export interface JudgedRun extends Basis {
  setup: Setup;
  /** Those that it was posted under. */
  ownSetup: Setup;
  answers: Key;
  judgments: Judged[];
  /** The inputs that the run carried were checked against these very answers' inputs. */
  inputsChecked: boolean;
  warnings: Message[];
}

export function basisFor(context: WorkflowContext, run: StoredRun, { key, config }: Regrade): Basis {
  return {
    key: resolveKey(context, key ?? run.key),
    config: config === 'current' ? context.workflow.config : (config ?? run.config),
  };
}

/** Judges one stored run, on its own key and config unless others are named, and hands the judgments to a job. */
export async function withJudgments<T>(
  context: WorkflowContext,
  stored: StoredRun,
  regrade: Regrade,
  job: (judgedRun: JudgedRun) => T,
): Promise<T> {
  const run = requireGraded(stored);
  return job(await judgeStored(context, run, basisFor(context, run, regrade)));
}

/** The same for a job that also reads the run's groups or its `whatif` mark, which an older run may not have kept. */
export function withLabelledJudgments<T>(
  context: WorkflowContext,
  run: StoredRun,
  regrade: Regrade,
  job: (judgedRun: JudgedRun) => T,
): Promise<T> {
  return withJudgments(context, run, regrade, (judgedRun) => {
    const { setup, ownSetup, config, judgments } = judgedRun;
    if (config !== run.config) {
      const records = judgments.map(({ record }) => record);
      refuseIfDoubted(run, doubtLabels(setup, ownSetup, records));
    }
    return job(judgedRun);
  });
}

/** With `inCommon`, a run is judged on the records that it shares with the key. Otherwise it must have them all. */
export async function judgeStored(
  context: WorkflowContext,
  run: GradedRun,
  basis: Basis,
  inCommon = false,
): Promise<JudgedRun> {
  const asPosted = basis.key === run.key && basis.config === run.config;
  const materials = await loadMaterials(context, {
    configs: [run.config, basis.config],
    keys: [run.key, basis.key],
    contents: [run.fingerprint],
    freezesOf: asPosted ? undefined : basis.key,
  });
  const [setup, answers, ownKey] = [materials.setup(basis.config), materials.key(basis.key), materials.key(run.key)];
  const ownSetup = materials.setup(run.config);
  if (!asPosted) requireSameFields(run, setup, ownSetup, materials.freezes);
  const whole = parseRun(materials.content(run.fingerprint));
  const records = recordsInCommon(whole, ownKey, answers);
  if (answers !== ownKey && !inCommon) requireSameRecords(run, answers, whole, records);
  if (!asPosted) requireFit(run, setup, answers, records);
  if (basis.config !== run.config) refuseIfDoubted(run, doubtJudged(setup, ownSetup, records));
  return {
    ...basis,
    setup,
    ownSetup,
    answers,
    judgments: judgeRun(setup, answers, records),
    inputsChecked: run.inputsChecked && answers[0]!.inputs.length === ownKey[0]!.inputs.length,
    warnings: basis.key === run.key ? [] : frozenAfterRun(run, materials.freezes),
  };
}

/** A key written with the run's answers in view is a weaker test of that run. */
function frozenAfterRun(run: StoredRun, freezes: Freeze[]): Message[] {
  if (!freezes.some((freeze) => freeze.isNews && new Date(freeze.frozenAt) > run.createdAt)) return [];
  const message = `This key was frozen after run ${run.name} was posted, so it may have been shaped by what that run said. Confirm with a fresh run.`;
  return [{ code: 'key_frozen_after_run', message }];
}
