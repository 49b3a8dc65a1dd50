import * as z from 'zod';
import { Count, Message } from '../../engine/schemas/figures.ts';
import { NewRuling } from '../../engine/schemas/rulings.ts';
import { LIMITS } from '../../limits.ts';
import { Authored, Fingerprint } from './common.ts';
import { Understood } from './understood.ts';

const ids = z.array(z.string());
const changes = z.object({ added: ids, removed: ids, changed: ids });

export const KeyVersion = z
  .object({
    fingerprint: Fingerprint,
    parent: Fingerprint.nullable(),
    reason: z.string().nullable(),
    records: Count,
    changes,
    notes: z.array(Message),
    warnings: z.array(Message),
    ...Authored,
  })
  .meta({ id: 'Key' });
export type KeyVersion = z.infer<typeof KeyVersion>;

export const KeyDryRun = z
  .object({ ...Understood.shape, fingerprint: Fingerprint, changes, warnings: z.array(Message) })
  .meta({ id: 'KeyDryRun' });
export type KeyDryRun = z.infer<typeof KeyDryRun>;

export const Input = z.object({ id: z.string(), input: z.unknown() }).meta({ id: 'Input' });
export type Input = z.infer<typeof Input>;

export const Answer = z
  .object({
    ...Input.shape,
    fingerprint: Fingerprint,
    expected_route: z.string().nullable(),
    expected: z.record(
      z.string(),
      z.union([z.string(), z.array(z.union([z.string(), z.object({ any_of: z.array(z.string()) })]))]),
    ),
    traps: z.array(z.string()),
    groups: z.record(z.string(), z.array(z.string())),
    duplicate_of: z.string().nullable(),
  })
  .meta({ id: 'KeyRecord' });
export type Answer = z.infer<typeof Answer>;

export const RulingBatch = z.strictObject({ rulings: z.array(NewRuling).min(1).max(LIMITS.rulingsPerBatch) }).meta({
  id: 'RulingBatch',
  example: {
    rulings: [{ id: '105', output: 'topics', value: 'delivery', ruling: 'reject', note: 'Nothing was ordered' }],
  },
});

export const RulingsRecorded = z
  .object({ key: KeyVersion, added: Count, rejected: Count, pending: Count })
  .meta({ id: 'Ruled' });
export type RulingsRecorded = z.infer<typeof RulingsRecorded>;

export const Ruling = z
  .object({
    id: z.string(),
    output: z.string(),
    value: z.string(),
    ruling: NewRuling.shape.ruling,
    note: z.string().nullable(),
    by: z.string().nullable(),
    on: z.string().nullable(),
    key: Fingerprint.describe('The key as its batch left it.'),
    ...Authored,
  })
  .meta({ id: 'Ruling' });
export type Ruling = z.infer<typeof Ruling>;
