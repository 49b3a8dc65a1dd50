import { parseKeyRecords } from '../../engine/canonical.ts';
import { subjectOf } from '../../engine/keys/rulings.ts';
import { byId, type Key } from '../../engine/records.ts';
import { firstName, outputNamed, type Setup } from '../../engine/setup.ts';
import type { AddedByRulings } from '../../intake/records/carried.ts';
import type { RuledValue } from '../../store/bodies.ts';
import { findAnswers } from '../../store/key-records.ts';
import type { RunHead } from '../../store/runs.ts';
import type { WorkflowContext } from '../context.ts';
import { isKeyAtHand, loadMaterials } from '../materials.ts';

/** What an upload is held against. The text that it was parsed from is let go. */
interface Answers {
  key: Key;
  ruled: AddedByRulings;
}

export async function allAnswers(context: WorkflowContext, setup: Setup, key: string): Promise<Answers> {
  const materials = await loadMaterials(context, { keys: [key], ruled: context.workflow.hasRulings });
  return { key: materials.key(key), ruled: ruledSubjects(setup, materials.ruled) };
}

/** Hundreds of small parts can be in flight, so each loads only its own, unless it can share the parsed key. */
export async function answersFor(
  context: WorkflowContext,
  setup: Setup,
  head: RunHead,
  ids: string[],
): Promise<Answers> {
  const isAllAtHand = isKeyAtHand(context, head.key) && !context.workflow.hasRulings;
  if (isAllAtHand || 2 * ids.length > head.expected) return allAnswers(context, setup, head.key);
  const rows = await findAnswers(context.db, head, ids);
  const ruled = rows.flatMap((row) => row.ruled ?? []);
  return { key: parseKeyRecords(rows.map((row) => row.body)).sort(byId), ruled: ruledSubjects(setup, ruled) };
}

function ruledSubjects(setup: Setup, values: readonly RuledValue[]): AddedByRulings {
  return new Set(
    values.flatMap(([id, name, value]) => {
      const output = outputNamed(setup, name);
      return output ? subjectOf(id, name, firstName(output, value)) : [];
    }),
  );
}
