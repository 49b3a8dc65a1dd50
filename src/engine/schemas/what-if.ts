import * as z from 'zod';
import { LIMITS } from '../../limits.ts';
import { Count, Headline, Message, Scores } from './figures.ts';
import { perMistakeSchema, Shift } from './mistakes.ts';

const name = z.string().min(1).max(LIMITS.textLength);
const value = z.union([z.string().max(LIMITS.textLength), z.number(), z.boolean()]);
const share = z.number().min(0).max(1);

export const Condition = z
  .strictObject({
    output: name.optional().describe('An output, or `*` for any. One stated value must meet all of its clauses.'),
    value: value.optional(),
    values: z.array(value).min(1).optional(),
    applied: z.boolean().optional(),
    confidence_at_least: share.optional(),
    confidence_below: share.optional(),
    field: name.optional().describe('A run field, with one of `equals`, `in`, `below` and `at_least`.'),
    equals: value.optional(),
    in: z.array(value).min(1).optional(),
    below: z.number().optional(),
    at_least: z.number().optional(),
    get all() {
      return z.array(Condition).min(1).optional();
    },
  })
  .meta({ id: 'Condition' });
export type Condition = z.infer<typeof Condition>;

export const Policy = z
  .strictObject({
    // Long enough for any name that a suggestion can get.
    name: z.string().min(1).max(2000),
    hold_if: z.array(Condition).optional().describe('A record that would go out goes to a person if any holds.'),
    auto_publish: z.record(name, share).optional(),
    auto_publish_cap: z.record(name, share).optional(),
    floor: share.optional(),
  })
  .meta({ id: 'Policy' });
export type Policy = z.infer<typeof Policy>;

export const Sweep = z
  .strictObject({
    gate: name.optional(),
    floor: z.literal(true).optional(),
    from: share.optional(),
    to: share.optional(),
    step: z.number().min(0.000001).max(1).optional(),
  })
  .meta({ id: 'Sweep', description: "One output's gate, or the floor. By default from 0.5 to 1 in steps of 0.05." });
export type Sweep = z.infer<typeof Sweep>;

export const Question = z
  .strictObject({
    policies: z.array(Policy).min(1).max(LIMITS.whatIfRows).optional(),
    sweep: Sweep.optional(),
    target: z.number().gt(0).lt(1).optional().describe('A silent error rate to certify rows under.'),
  })
  .meta({
    id: 'Question',
    description: 'Either `policies` or a `sweep`.',
    example: { policies: [{ name: 'Refunds to a person', hold_if: [{ output: 'topics', value: 'refund' }] }] },
  });
export type Question = z.infer<typeof Question>;

export const WhatIfRow = z
  .object({
    name: z.string(),
    threshold: z.number().optional(),
    headline: Headline,
    overall: Scores,
    exact: z.boolean(),
    assumption: z.string().nullable(),
    held: Count,
    released: Count,
    paired: perMistakeSchema(Shift),
    needs_replay: z.array(z.string()).describe('Records whose values change and whose route cannot be worked out.'),
    needs_replay_count: Count,
    p_value: z.number().optional(),
    certified: z.boolean().optional(),
  })
  .meta({ id: 'WhatIfRow' });
export type WhatIfRow = z.infer<typeof WhatIfRow>;

export const WhatIf = z
  .object({
    run: z.string(),
    as_run: WhatIfRow,
    rows: z.array(WhatIfRow),
    target: z.number().nullable(),
    chosen: z.string().nullable().describe('The certified row with the most straight-through.'),
    gate_check: z
      .object({ movable: Count, reproduced: Count })
      .nullable()
      .describe('How many of the movable records went where the configured gate says.'),
    notes: z.array(Message),
    warnings: z.array(Message),
  })
  .meta({ id: 'WhatIf' });
export type WhatIf = z.infer<typeof WhatIf>;

export const Suggestions = z
  .object({
    run: z.string(),
    as_run: Headline,
    rows: z.array(
      z.object({
        name: z.string(),
        policy: Policy,
        headline: Headline.describe('On the records that the rules were chosen on, which flatters them.'),
        cross_validated: Headline.describe('Each record routed by rules that were found without it.'),
        beats_chance: z.boolean().describe('In cross-validation it held more errors than holding at random would.'),
      }),
    ),
    notes: z.array(Message),
    warnings: z.array(Message),
  })
  .meta({ id: 'Suggestions' });
export type Suggestions = z.infer<typeof Suggestions>;
