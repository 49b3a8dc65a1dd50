import { differingSetting, keyReading } from '../../engine/reading.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Gap, LeftOut } from '../../engine/schemas/several-runs.ts';
import { KeyGaps } from '../../engine/several-runs/key-gaps.ts';
import { standingRulings } from '../../engine/several-runs/rulings.ts';
import { Refusal } from '../../refusal.ts';
import { findInputs } from '../../store/key-records.ts';
import { loadRulings } from '../../store/rulings.ts';
import type { GradedRun } from '../../store/runs.ts';
import { misfitsIn } from '../keys/key-fit.ts';
import { describeInput, weightOfRecords } from '../keys/records.ts';
import { loadMaterials } from '../materials.ts';
import { cursorNumber, type Page, type Paging, pageOf } from '../paging.ts';
import { type Basis, basisFor, judgeStored, type Regrade, weightOf } from '../reporting/regrade.ts';
import { withRoom } from '../room.ts';
import { resolveKey, type Scope } from '../scope.ts';
import { fetchSmallContents } from './contents.ts';
import { type Choice, Selection } from './selection.ts';

/** The values that runs state and the current key lacks, each beside its record's input. */
export async function listKeyGaps(
  scope: Scope,
  request: Choice & Regrade & Paging,
): Promise<Page<Gap> & { left_out: LeftOut[] }> {
  const skipped = cursorNumber(request) ?? 0;
  const selection = (await Selection.of(scope, request)).require(1);
  const basis = basisFor(scope, selection.newest, await withDefaults(scope, selection.newest, request));
  const rules = (await loadMaterials(scope, { configs: [basis.config] })).rules(basis.config);
  const gaps = await gatherGaps(scope, selection, basis, rules);

  const rows = gaps.list().slice(skipped, skipped + request.limit + 1);
  const place = { workflowId: scope.workflow.id, key: basis.key };
  const ids = rows.map((gap) => gap.id);
  const inputs = await withRoom(weightOfRecords(scope, ids.length), () => findInputs(scope.db, place, ids));
  const inputOf = new Map(inputs.map((row) => [row.id, describeInput(rules.inputFields, row).input]));
  const page = pageOf(
    rows,
    request.limit,
    () => skipped + request.limit,
    (gap) => ({ ...gap, input: inputOf.get(gap.id) }),
  );
  return { ...page, left_out: selection.leftOut };
}

/** The key may have outgrown the run's config: by a ruling on a value that only a later one allows, or a new field. */
async function withDefaults(scope: Scope, newest: GradedRun, { key = 'current', config }: Regrade): Promise<Regrade> {
  if (config !== undefined || newest.config === scope.workflow.config) return { key, config };
  const fingerprint = resolveKey(scope, key);
  const materials = await loadMaterials(scope, {
    configs: [newest.config],
    keys: [fingerprint],
    freezesOf: fingerprint,
  });
  const rules = materials.rules(newest.config);
  const isReadAlike = materials.freezes.some(({ reading }) => !differingSetting(keyReading(rules), reading));
  const fits = isReadAlike && misfitsIn(rules, materials.key(fingerprint)).count === 0;
  return { key, config: fits ? newest.config : 'current' };
}

async function gatherGaps(scope: Scope, selection: Selection, basis: Basis, rules: Rules): Promise<KeyGaps> {
  const { applying } = await loadRulings(scope.db, scope.workflow.id, basis.key);
  const gaps = new KeyGaps(rules, standingRulings(rules, applying));
  await fetchSmallContents(scope, selection.runs);
  await selection.map((run) =>
    withRoom(weightOf(scope, [run]), async () => {
      const { judgments } = await judgeStored(scope, run, basis, true);
      if (judgments.length === 0) throw nothingInCommon(run);
      gaps.addRun(judgments);
    }),
  );
  selection.require(1);
  return gaps;
}

function nothingInCommon({ name }: GradedRun): Refusal {
  const detail = `Run ${name} has no record in common with the key. Run the workflow on it.`;
  return new Refusal(409, 'no_records_in_common', detail);
}
