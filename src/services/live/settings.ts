import * as z from 'zod';
import { Condition } from '../../engine/schemas/what-if.ts';
import type { Setup } from '../../engine/setup.ts';
import { fieldProblem, type PolicyProblem } from '../../engine/what-if/check-fields.ts';
import { conditionsIn, outputProblem, shapeProblem } from '../../engine/what-if/check-policies.ts';
import { validate } from '../../intake/validate.ts';
import { LIMITS } from '../../limits.ts';
import { Problems } from '../../refusal.ts';

const Suspects = z.object({ live: z.object({ suspect_if: z.array(Condition).optional() }).optional() });

/** The config's own schema leaves conditions unread, because the command loads it at every start and needs none. */
export function checkSuspectConditions(setup: Setup): void {
  const { live } = validate(Suspects, { live: setup.config.live }, 'config');
  const conditions = conditionsIn({ hold_if: live?.suspect_if });
  const found: (PolicyProblem | undefined)[] =
    conditions.length > LIMITS.conditions
      ? [['too_many_conditions', `it takes at most ${LIMITS.conditions} conditions.`]]
      : conditions.map((one) => shapeProblem(one) ?? outputProblem(setup, one.output) ?? keyFieldProblem(setup, one));
  const problems = new Problems();
  for (const [, message] of found.filter((problem) => problem !== undefined))
    problems.add({ code: 'bad_config', field: 'live.suspect_if', message: `live.suspect_if: ${message}` });
  problems.refuseIfAny(422, 'The config was refused.');
}

/**
 * Whether any record has a field shows only at a draw. But a field of the key is never kept, so that is refused now.
 */
function keyFieldProblem(setup: Setup, condition: Condition): PolicyProblem | undefined {
  const problem = fieldProblem(setup, [], condition);
  const isGroup = setup.keyGroups.some(({ field }) => field === condition.field);
  return problem?.[0] === 'policy_reads_key' && !isGroup ? problem : undefined;
}
