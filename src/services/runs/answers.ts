import { parseKeyRecords } from '../../engine/canonical.ts';
import { byId, type Key } from '../../engine/records.ts';
import { firstName, outputNamed, type Rules } from '../../engine/rules.ts';
import { subjectOf } from '../../engine/several-runs/rulings.ts';
import type { Ruled } from '../../intake/records/carried.ts';
import type { RuledValue } from '../../store/bodies.ts';
import { findAnswers } from '../../store/key-records.ts';
import type { RunHead } from '../../store/runs.ts';
import { isKeyAtHand, loadMaterials } from '../materials.ts';
import type { Scope } from '../scope.ts';

/** What an upload is held against. The text that it was parsed from is let go. */
interface Answers {
  key: Key;
  ruled: Ruled;
}

export async function allAnswers(scope: Scope, rules: Rules, key: string): Promise<Answers> {
  const materials = await loadMaterials(scope, { keys: [key], ruled: scope.workflow.hasRulings });
  return { key: materials.key(key), ruled: ruledSubjects(rules, materials.ruled) };
}

/** Hundreds of small parts can be in flight, so each loads only its own, unless it can share the parsed key. */
export async function answersFor(scope: Scope, rules: Rules, head: RunHead, ids: string[]): Promise<Answers> {
  const isAllAtHand = isKeyAtHand(scope, head.key) && !scope.workflow.hasRulings;
  if (isAllAtHand || 2 * ids.length > head.expected) return allAnswers(scope, rules, head.key);
  const rows = await findAnswers(scope.db, head, ids);
  const ruled = rows.flatMap((row) => row.ruled ?? []);
  return { key: parseKeyRecords(rows.map((row) => row.body)).sort(byId), ruled: ruledSubjects(rules, ruled) };
}

function ruledSubjects(rules: Rules, values: readonly RuledValue[]): Ruled {
  return new Set(
    values.flatMap(([id, name, value]) => {
      const output = outputNamed(rules, name);
      return output ? subjectOf(id, name, firstName(output, value)) : [];
    }),
  );
}
