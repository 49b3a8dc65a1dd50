import type { Gap } from '../engine/schemas/several-runs.ts';
import { KeyGaps } from '../engine/several-runs/key-gaps.ts';
import { standingRulings } from '../engine/several-runs/rulings.ts';
import { Refusal } from '../refusal.ts';
import { findInputs } from '../store/key-records.ts';
import { loadRulings } from '../store/rulings.ts';
import { describeInput } from './keys.ts';
import { cursorNumber, type Page, type Paging, pageOf } from './paging.ts';
import { basisFor, judgeStored, type Regrade, weightOf } from './regrade.ts';
import { withRoom } from './room.ts';
import type { Scope } from './scope.ts';
import { type Choice, Selection } from './selection.ts';

/** The values that runs state and the current key lacks, each beside its record's input. */
export async function listKeyGaps(scope: Scope, request: Choice & Regrade & Paging): Promise<Page<Gap>> {
  const skipped = cursorNumber(request) ?? 0;
  const selection = (await Selection.of(scope, request)).require(1);
  const basis = basisFor(scope, selection.newest, { ...request, key: request.key ?? 'current' });
  const { made } = await loadRulings(scope.db, scope.workflow.id);
  let gaps: KeyGaps | undefined;
  await selection.map((run) =>
    withRoom(weightOf(scope, [run]), async () => {
      const { rules, judgments } = await judgeStored(scope, run, basis, true);
      if (judgments.length === 0)
        throw new Refusal(
          409,
          'no_records_in_common',
          `Run ${run.name} has no record in common with the key. Run the workflow on it.`,
        );
      gaps ??= new KeyGaps(rules, standingRulings(rules, made));
      gaps.addRun(judgments);
    }),
  );
  selection.require(1);

  const rows = gaps!.list().slice(skipped, skipped + request.limit + 1);
  const inputs = await findInputs(
    scope.db,
    { workflowId: scope.workflow.id, key: basis.key },
    rows.map((gap) => gap.id),
  );
  const inputOf = new Map(inputs.map((row) => [row.id, describeInput(scope, row).input]));
  return pageOf(
    rows,
    request.limit,
    () => skipped + request.limit,
    (gap) => ({ ...gap, input: inputOf.get(gap.id) }),
  );
}
