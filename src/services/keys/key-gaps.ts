import { type FoundGap, KeyGaps } from '../../engine/keys/key-gaps.ts';
import { standingRulings } from '../../engine/keys/rulings.ts';
import { differingKeySetting } from '../../engine/reading.ts';
import type { Gap } from '../../engine/schemas/rulings.ts';
import type { LeftOut } from '../../engine/schemas/variance.ts';
import { Refusal } from '../../refusal.ts';
import { findRecordsCutShort } from '../../store/key-records.ts';
import { listFreezes } from '../../store/keys.ts';
import { loadRulings } from '../../store/rulings.ts';
import type { GradedRun } from '../../store/runs.ts';
import { resolveKey, type WorkflowContext } from '../context.ts';
import { loadKey, loadSetup } from '../materials.ts';
import { cursorNumber, type Page, type Paging, pageOf } from '../paging.ts';
import { basisFor, judgeStored, type Regrade } from '../reporting/regrade.ts';
import { RunSelection, type VersionOrRuns } from '../runs/selection.ts';
import { INPUT_SHOWN, isLong, shortInput } from './inputs.ts';
import { misfitsIn } from './key-fit.ts';
import { findVersion, setupOf } from './versions.ts';

interface GapRequest extends VersionOrRuns, Regrade {
  /** This also lists the values of a set that the key has and runs do not state. */
  unstated?: boolean;
}

export interface FoundGaps {
  gaps: FoundGap[];
  /** Rulings on the gaps are based on this key, which is the one that was looked at. */
  key: string;
  left_out: LeftOut[];
}

export type GapPage = Page<Gap> & Omit<FoundGaps, 'gaps'> & { total: number };

/** Finds the answers that runs give against the key. Those likeliest to be the key's mistake come first. */
export async function findKeyGaps(context: WorkflowContext, request: GapRequest): Promise<FoundGaps> {
  const selection = (await RunSelection.of(context, request)).requireAtLeast(1);
  const basis = basisFor(context, selection.newest, await withDefaults(context, selection.newest, request));
  const setup = await loadSetup(context, basis.config);
  const rulings = await loadRulings(context.db, { workflowId: context.workflow.id, key: basis.key });
  const gaps = new KeyGaps(setup, standingRulings(setup, rulings), request.unstated);
  await selection.map(async (run) => {
    const { judgments } = await judgeStored(context, run, basis, { inCommon: true });
    if (judgments.length === 0) throw nothingInCommon(run);
    gaps.addRun(judgments);
  });
  selection.requireAtLeast(1);
  return { gaps: gaps.list(), key: basis.key, left_out: selection.leftOut };
}

/** A long input comes only with its record's first gap on the page, so that it is not sent many times. */
export async function pageOfGaps(
  context: WorkflowContext,
  { gaps, ...about }: FoundGaps,
  paging: Paging,
): Promise<GapPage> {
  const { db, workflow } = context;
  const skipped = cursorNumber(paging) ?? 0;
  const rows = gaps.slice(skipped, skipped + paging.limit + 1);
  const ids = [...new Set(rows.map((gap) => gap.id))];
  const records = await findRecordsCutShort(db, { workflowId: workflow.id, key: about.key }, ids, INPUT_SHOWN + 1);
  const inputs = new Map(records.map(({ id, input }) => [id, input]));
  const { inputFields } = await setupOf(context, await findVersion(context, about.key));
  const withInput = (gap: FoundGap): Gap => {
    const input = shortInput(inputFields, inputs.get(gap.id));
    if (!isLong(inputs.get(gap.id))) return { ...gap, input, input_url: null };
    const url = `/v1/workflows/${encodeURIComponent(workflow.name)}/keys/${about.key}/records/${encodeURIComponent(gap.id)}`;
    return { ...gap, input: rows.find(({ id }) => id === gap.id) === gap ? input : null, input_url: url };
  };
  return { ...pageOf(rows, paging.limit, () => skipped + paging.limit, withInput), ...about, total: gaps.length };
}

/**
 * Gaps are found on the current key, under the newest run's config if that can still read it. A later ruling may have
 * added a value that only a later config allows, or the key may have a new field.
 */
async function withDefaults(
  context: WorkflowContext,
  newest: GradedRun,
  { key = 'current', config }: Regrade,
): Promise<Regrade> {
  if (config !== undefined || newest.config === context.workflow.config) return { key, config };
  const fingerprint = resolveKey(context, key);
  const setup = await loadSetup(context, newest.config);
  const freezes = await listFreezes(context.db, context.workflow.id, [fingerprint]);
  const isReadAlike = freezes.some(({ reading }) => !differingKeySetting(setup, reading));
  const fits = isReadAlike && misfitsIn(setup, await loadKey(context, fingerprint)).count === 0;
  return { key, config: fits ? newest.config : 'current' };
}

function nothingInCommon({ name }: GradedRun): Refusal {
  const detail = `Run ${name} has no record in common with the key. Run the workflow on it.`;
  return new Refusal(409, 'no_records_in_common', detail);
}
