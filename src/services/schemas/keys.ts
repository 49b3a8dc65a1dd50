import * as z from 'zod';
import { Count, Message } from '../../engine/schemas/figures.ts';
import { NewRuling, RulingKind, ShownAnswer } from '../../engine/schemas/rulings.ts';
import { isStorable } from '../../intake/fields.ts';
import { LIMITS } from '../../limits.ts';
import { Authored, Fingerprint, Reference } from './common.ts';
import { Understood } from './understood.ts';

export const RecordId = z
  .string()
  .refine(isStorable, 'it holds a NUL')
  .meta({ example: '230', description: 'Its id.' });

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

export const KeyChange = z
  .object({
    id: z.string(),
    part: z.string().describe("An output's name, `route`, `input` or `record`. The last is also for traps and groups."),
    from: z.unknown().describe('Null for a record that was added. A long input is cut short, and ends in `…`.'),
    to: z.unknown().describe('Null for a record that was removed.'),
  })
  .meta({ id: 'KeyChange' });
export type KeyChange = z.infer<typeof KeyChange>;

const differences = z.array(KeyChange).describe('The first 200: edits, then removals, then additions.');

export const KeyDryRun = z
  .object({ ...Understood.shape, fingerprint: Fingerprint, changes, differences, warnings: z.array(Message) })
  .meta({ id: 'KeyDryRun' });
export type KeyDryRun = z.infer<typeof KeyDryRun>;

export const Input = z.object({ id: z.string(), input: z.unknown() }).meta({ id: 'Input' });
export type Input = z.infer<typeof Input>;

export const DescribedKeyRecord = z
  .object({
    ...Input.shape,
    fingerprint: Fingerprint,
    expected_route: z.string().nullable(),
    expected: z.record(z.string(), ShownAnswer),
    traps: z.array(z.string()),
    groups: z.record(z.string(), z.array(z.string())),
    duplicate_of: z.string().nullable(),
  })
  .meta({ id: 'KeyRecord' });
export type DescribedKeyRecord = z.infer<typeof DescribedKeyRecord>;

export const BasedOn = Reference.describe(
  'The key that you were looking at. If a record that you change has changed since, the answer is a 409.',
);

export const RulingBatch = z
  .strictObject({ rulings: z.array(NewRuling).min(1).max(LIMITS.rulingsPerBatch), based_on: BasedOn.nullish() })
  .meta({
    id: 'RulingBatch',
    example: {
      rulings: [{ id: '105', output: 'topics', value: 'delivery', ruling: 'reject', note: 'Nothing was ordered' }],
    },
  });

export const RulingsRecorded = z
  .object({
    key: KeyVersion,
    added: Count,
    rejected: Count,
    pending: Count,
    set: Count.describe('`set`, `set_route` and `remove`.'),
  })
  .meta({ id: 'Ruled' });
export type RulingsRecorded = z.infer<typeof RulingsRecorded>;

export const Ruling = z
  .object({
    id: z.string(),
    output: z.string().nullable().describe('Null for `set_route`.'),
    value: ShownAnswer,
    ruling: RulingKind,
    note: z.string().nullable(),
    by: z.string().nullable(),
    on: z.string().nullable(),
    key: Fingerprint.describe('The key as its batch left it.'),
    ...Authored,
  })
  .meta({ id: 'Ruling' });
export type Ruling = z.infer<typeof Ruling>;
