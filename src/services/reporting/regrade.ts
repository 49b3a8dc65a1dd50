import { type Judged, judgeRun } from '../../engine/judgment.ts';
import { warnOfKeptRoutes, withGateOf } from '../../engine/kept-routes.ts';
import { recordsInCommon } from '../../engine/pairing.ts';
import { withInputsReordered } from '../../engine/reading.ts';
import type { Key, Run } from '../../engine/records.ts';
import type { Message } from '../../engine/schemas/figures.ts';
import type { Setup } from '../../engine/setup.ts';
import { listErased } from '../../store/erasing.ts';
import { type Freeze, listFreezes } from '../../store/keys.ts';
import type { GradedRun, StoredRun } from '../../store/runs.ts';
import { resolveKey, type WorkflowContext } from '../context.ts';
import { loadKey, loadRecords, loadSetup, type WorkflowSource } from '../materials.ts';
import { requireGraded } from '../runs/find-runs.ts';
import { requireGroupsKept, requireThresholdsKept } from './kept-fields.ts';
import { requireFit, requireSameFields, requireSameRecords } from './regrade-checks.ts';

/** A run is graded on a key and a config, each named by its fingerprint. */
export interface Basis {
  key: string;
  config: string;
}

/** A request may name each by a fingerprint or as `current`, or leave it to the run. */
export type Regrade = Partial<Basis>;

export interface JudgedRun extends Basis {
  setup: Setup;
  /** The run was posted under this set-up, which in a regrade differs from `setup`. */
  ownSetup: Setup;
  answers: Key;
  judgments: Judged[];
  /** The inputs that the run carried were checked against these very answers' inputs. */
  inputsChecked: boolean;
  /** These say how the upload disagreed with the key, which puts every figure in doubt. */
  keyConflicts: Message[];
  warnings: Message[];
}

interface AsPosted {
  ownSetup: Setup;
  ownKey: Key;
  records: Run;
}

export function basisFor(context: WorkflowContext, run: StoredRun, { key, config }: Regrade): Basis {
  return {
    key: resolveKey(context, key ?? run.key),
    config: config === 'current' ? context.workflow.config : (config ?? run.config),
  };
}

export function isRegrade(run: Basis, basis: Basis): boolean {
  return basis.key !== run.key || basis.config !== run.config;
}

/** Judges one stored run, on its own key and config unless others are named. */
export function judgeAsAsked(context: WorkflowContext, run: StoredRun, regrade: Regrade): Promise<JudgedRun> {
  return judgeStored(context, requireGraded(run), basisFor(context, run, regrade));
}

/** A job that reads the run's groups or its `whatif` mark must also know that the run kept those fields. */
export async function judgeWithGroups(context: WorkflowContext, run: StoredRun, regrade: Regrade): Promise<JudgedRun> {
  const judgedRun = await judgeAsAsked(context, run, regrade);
  requireGroupsKept(run, judgedRun);
  return judgedRun;
}

/** With `inCommon`, a run is judged on the records that it shares with the key. Otherwise it must have them all. */
export async function judgeStored(
  source: WorkflowSource,
  run: GradedRun,
  basis: Basis,
  { inCommon = false } = {},
): Promise<JudgedRun> {
  const [ownSetup, ownKey, records] = await Promise.all([
    loadSetup(source, run.config),
    loadKey(source, run.key),
    loadRecords(source, run.fingerprint),
  ]);
  if (isRegrade(run, basis)) return regrade(source, run, { ownSetup, ownKey, records }, basis, inCommon);
  const { inputsChecked, keyConflicts } = run;
  const judgments = judgeRun(ownSetup, ownKey, records);
  return { ...basis, setup: ownSetup, ownSetup, answers: ownKey, judgments, inputsChecked, keyConflicts, warnings: [] };
}

async function regrade(
  source: WorkflowSource,
  run: GradedRun,
  { ownSetup, ownKey, records: whole }: AsPosted,
  basis: Basis,
  inCommon: boolean,
): Promise<JudgedRun> {
  const isOwnKey = basis.key === run.key;
  const [asked, answers, allFreezes] = await Promise.all([
    loadSetup(source, basis.config),
    isOwnKey ? ownKey : loadKey(source, basis.key),
    listFreezes(source.db, source.workflow.id, [run.key, basis.key]),
  ]);
  const freezesOf = (key: string): Freeze[] => allFreezes.filter((freeze) => freeze.fingerprint === key);
  const freezes = freezesOf(basis.key);
  requireSameFields(run, asked, ownSetup, freezes);
  const setup = withGateOf(ownSetup, asked);

  const comparable = withInputsReordered(ownKey, freezesOf(run.key)[0]!.reading, freezes[0]!.reading);
  const records = recordsInCommon(whole, comparable, answers);
  if (!isOwnKey && !inCommon)
    requireSameRecords(run, answers, whole, records, await listErased(source.db, source.workflow.id));
  requireFit(run, setup, answers, records);
  const judgedRun: JudgedRun = {
    ...basis,
    setup,
    ownSetup,
    answers,
    judgments: judgeRun(setup, answers, records),
    inputsChecked: run.inputsChecked && answers[0]!.inputs.length === ownKey[0]!.inputs.length,
    // Spellings have just been checked again. The answers that the upload carried are not kept, so they cannot be.
    keyConflicts: run.keyConflicts.filter(({ code }) => code === 'key_changed'),
    warnings: [...(isOwnKey ? [] : frozenAfterRun(run, freezes)), ...warnOfKeptRoutes(run.name, asked, records)],
  };
  requireThresholdsKept(run, judgedRun);
  return judgedRun;
}

/** A key written with the run's answers in view is a weaker test of that run. */
function frozenAfterRun(run: StoredRun, freezes: Freeze[]): Message[] {
  const changedTheKey = freezes.filter(({ fingerprint, parent }) => parent !== fingerprint);
  if (!changedTheKey.some(({ createdAt }) => createdAt > run.createdAt)) return [];
  const message = `This key was frozen after run ${run.name} was posted, so it may have been shaped by what that run said. Confirm with a fresh run.`;
  return [{ code: 'key_frozen_after_run', message }];
}
