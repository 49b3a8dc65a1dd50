import * as z from 'zod';
import { Time } from './common.ts';

export const SCOPES = ['ingest', 'read', 'edit', 'admin'] as const;
export type TokenScope = (typeof SCOPES)[number];

const label = z.string().trim().min(1).max(100);

export const TokenRequest = z
  .strictObject({
    name: label.describe('Recorded as the author of what the token writes.'),
    scopes: z.array(z.enum(SCOPES)).min(1),
  })
  .meta({ id: 'TokenRequest', example: { name: 'n8n', scopes: ['ingest', 'read'] } });
export type TokenRequest = z.infer<typeof TokenRequest>;

const token = { id: z.uuid(), name: z.string(), scopes: z.array(z.enum(SCOPES)) };

export const Token = z.object({ ...token, created_at: Time }).meta({ id: 'Token' });
export type Token = z.infer<typeof Token>;

export const NewToken = z
  .object({ ...token, secret: z.string().describe('Shown this once.') })
  .meta({ id: 'NewToken' });
export type NewToken = z.infer<typeof NewToken>;

export const TeamRequest = z.strictObject({ name: label }).meta({ id: 'TeamRequest', example: { name: 'Support' } });

export const Team = z.object({ id: z.uuid(), name: z.string() }).meta({ id: 'Team' });
export type Team = z.infer<typeof Team>;

export const NewTeam = z.object({ team: Team, token: NewToken }).meta({ id: 'NewTeam' });
export type NewTeam = z.infer<typeof NewTeam>;
