import * as z from 'zod';
import { Label, LastUsed, Time } from './common.ts';

export const SCOPES = ['ingest', 'check', 'read', 'edit', 'hooks', 'admin'] as const;
export type TokenScope = (typeof SCOPES)[number];

const asked = {
  name: Label.describe('It is recorded, with the id, as the author of what the token writes.'),
  scopes: z.array(z.enum(SCOPES)).min(1),
};

export const TokenRequest = z
  .strictObject(asked)
  .meta({ id: 'TokenRequest', example: { name: 'n8n', scopes: ['ingest', 'read'] } });
export type TokenRequest = z.infer<typeof TokenRequest>;

export const InvitationRequest = z
  .strictObject(asked)
  .meta({ id: 'InvitationRequest', example: { name: 'Support lead', scopes: ['edit'] } });

const token = { id: z.uuid(), name: z.string(), scopes: z.array(z.enum(SCOPES)) };

export const Token = z
  .object({
    ...token,
    created_at: Time,
    last_used_at: LastUsed,
    invitation_expires_at: Time.nullable().describe('It is null unless an invitation has yet to be accepted.'),
  })
  .meta({ id: 'Token' });
export type Token = z.infer<typeof Token>;

export const NewToken = z
  .object({ ...token, secret: z.string().describe('Shown this once.') })
  .meta({ id: 'NewToken' });
export type NewToken = z.infer<typeof NewToken>;

export const Invitation = z
  .object({ ...token, url: z.string().describe('It is shown this once, and works once.'), expires_at: Time })
  .meta({ id: 'Invitation', description: "Its id is that of the person's token." });
export type Invitation = z.infer<typeof Invitation>;

const StorageLimit = z.int().min(0).nullable().describe('The most that the team may store. Null means no limit.');

export const TeamRequest = z
  .strictObject({ name: Label, storage_limit_bytes: StorageLimit.optional() })
  .meta({ id: 'TeamRequest', example: { name: 'Support' } });
export type TeamRequest = z.infer<typeof TeamRequest>;

export const Team = z
  .object({ id: z.uuid(), name: z.string(), storage_limit_bytes: StorageLimit })
  .meta({ id: 'Team' });
export type Team = z.infer<typeof Team>;

export const NewTeam = z.object({ team: Team, token: NewToken }).meta({ id: 'NewTeam' });
export type NewTeam = z.infer<typeof NewTeam>;

export const StorageRequest = z
  .strictObject({ limit_bytes: StorageLimit })
  .meta({ id: 'StorageRequest', example: { limit_bytes: 500 * 1024 * 1024 } });

export const Storage = z
  .object({
    used_bytes: z.int(),
    limit_bytes: StorageLimit,
    workflows: z.array(z.object({ name: z.string(), bytes: z.int() })).describe('The largest comes first.'),
  })
  .meta({ id: 'Storage' });
export type Storage = z.infer<typeof Storage>;
