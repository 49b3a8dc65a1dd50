import { KeyGaps } from '../../engine/keys/key-gaps.ts';
import { standingRulings } from '../../engine/keys/rulings.ts';
import { differingKeySetting } from '../../engine/reading.ts';
import type { Gap } from '../../engine/schemas/rulings.ts';
import type { LeftOut } from '../../engine/schemas/variance.ts';
import type { Setup } from '../../engine/setup.ts';
import { Refusal } from '../../refusal.ts';
import { findInputs } from '../../store/key-records.ts';
import { listFreezes } from '../../store/keys.ts';
import { loadRulings } from '../../store/rulings.ts';
import type { GradedRun } from '../../store/runs.ts';
import { resolveKey, type WorkflowContext } from '../context.ts';
import { loadKey, loadSetup } from '../materials.ts';
import { cursorNumber, type Page, type Paging, pageOf } from '../paging.ts';
import { type Basis, basisFor, judgeStored, type Regrade } from '../reporting/regrade.ts';
import { type Choice, Selection } from '../runs/selection.ts';
import { misfitsIn } from './key-fit.ts';
import { describeInput } from './records.ts';
import { findVersion, setupOf } from './versions.ts';

/** The values that runs state and the current key lacks, each beside its record's input. */
export async function listKeyGaps(
  context: WorkflowContext,
  request: Choice & Regrade & Paging,
): Promise<Page<Gap> & { left_out: LeftOut[] }> {
  const skipped = cursorNumber(request) ?? 0;
  const selection = (await Selection.of(context, request)).require(1);
  const basis = basisFor(context, selection.newest, await withDefaults(context, selection.newest, request));
  const setup = await loadSetup(context, basis.config);
  const gaps = await gatherGaps(context, selection, basis, setup);

  const rows = gaps.list().slice(skipped, skipped + request.limit + 1);
  const place = { workflowId: context.workflow.id, key: basis.key };
  const ids = rows.map((gap) => gap.id);
  const inputs = await findInputs(context.db, place, ids);
  const { inputFields } = await setupOf(context, await findVersion(context, basis.key));
  const inputOf = new Map(inputs.map((row) => [row.id, describeInput(inputFields, row).input]));
  const page = pageOf(
    rows,
    request.limit,
    () => skipped + request.limit,
    (gap) => ({ ...gap, input: inputOf.get(gap.id) }),
  );
  return { ...page, left_out: selection.leftOut };
}

/** The key may have outgrown the run's config: by a ruling on a value that only a later one allows, or a new field. */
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

async function gatherGaps(
  context: WorkflowContext,
  selection: Selection,
  basis: Basis,
  setup: Setup,
): Promise<KeyGaps> {
  const applying = await loadRulings(context.db, { workflowId: context.workflow.id, key: basis.key });
  const gaps = new KeyGaps(setup, standingRulings(setup, applying));
  await selection.map(async (run) => {
    const { judgments } = await judgeStored(context, run, basis, true);
    if (judgments.length === 0) throw nothingInCommon(run);
    gaps.addRun(judgments);
  });
  selection.require(1);
  return gaps;
}

function nothingInCommon({ name }: GradedRun): Refusal {
  const detail = `Run ${name} has no record in common with the key. Run the workflow on it.`;
  return new Refusal(409, 'no_records_in_common', detail);
}
