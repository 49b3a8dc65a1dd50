import { firstName, outputNamed, type Rules } from '../../engine/rules.ts';
import { subjectOf } from '../../engine/several-runs/rulings.ts';
import type { Ruled } from '../../intake/records/carried.ts';
import type { RuledValue } from '../../store/bodies.ts';

export function ruledSubjects(rules: Rules, values: readonly RuledValue[]): Ruled {
  return new Set(
    values.flatMap(([id, name, value]) => {
      const output = outputNamed(rules, name);
      return output ? subjectOf(id, name, firstName(output, value)) : [];
    }),
  );
}
