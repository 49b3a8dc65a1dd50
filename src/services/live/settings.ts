import * as z from 'zod';
import { Condition } from '../../engine/schemas/what-if.ts';
import type { Setup } from '../../engine/setup.ts';
import { type Objection, objectToField } from '../../engine/what-if/check-fields.ts';
import { conditionsIn, objectToOutput, objectToShape } from '../../engine/what-if/check-policies.ts';
import { validate } from '../../intake/validate.ts';
import { LIMITS } from '../../limits.ts';
import { Problems } from '../../refusal.ts';

const Suspects = z.object({ live: z.object({ suspect_if: z.array(Condition).optional() }).optional() });

/** The config's own schema leaves conditions unread, because the command loads it at every start and needs none. */
export function requireSoundSuspects(setup: Setup): void {
  const conditions = conditionsIn({
    name: '',
    hold_if: validate(Suspects, { live: setup.config.live }, 'config').live?.suspect_if,
  });
  const objections: (Objection | undefined)[] =
    conditions.length > LIMITS.conditions
      ? [['too_many_conditions', `it takes at most ${LIMITS.conditions} conditions.`]]
      : conditions.map(
          (one) => objectToShape(one) ?? objectToOutput(setup, one.output) ?? objectToKeyField(setup, one),
        );
  const problems = new Problems();
  for (const [, message] of objections.filter((objection) => objection !== undefined))
    problems.add({ code: 'bad_config', field: 'live.suspect_if', message: `live.suspect_if: ${message}` });
  problems.refuseIfAny(422, 'The config was refused.');
}

/** Whether any record has a field shows only at a draw. That no record can keep it shows now. */
function objectToKeyField(setup: Setup, condition: Condition): Objection | undefined {
  const objection = objectToField(setup, [], condition);
  const isGroup = setup.keyGroups.some(({ field }) => field === condition.field);
  return objection?.[0] === 'policy_reads_key' && !isGroup ? objection : undefined;
}
