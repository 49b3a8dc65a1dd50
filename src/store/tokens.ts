import { and, asc, eq, gt, or, type SQL, sql } from 'drizzle-orm';
import type { Database } from './database.ts';
import { teams, tokens } from './schema.ts';

export type StoredToken = typeof tokens.$inferSelect;
export type TokenToStore = typeof tokens.$inferInsert;
export type StoredInvitation = { invitationHash: string; invitationExpiresAt: Date };

/** The id is made before the write, so a retry finds its own row and adds none. */
export async function insertToken(db: Database, token: TokenToStore): Promise<void> {
  await db.run((orm) => orm.insert(tokens).values(token).onConflictDoNothing());
}

export function listTokens(db: Database, teamId: string, limit: number, after = 0): Promise<StoredToken[]> {
  const where = and(eq(tokens.teamId, teamId), gt(tokens.position, after));
  return db.run((orm) => orm.select().from(tokens).where(where).orderBy(asc(tokens.position)).limit(limit));
}

export async function findToken(db: Database, teamId: string, id: string): Promise<StoredToken | undefined> {
  const [token] = await db.run((orm) => orm.select().from(tokens).where(isOwn(teamId, id)));
  return token;
}

export async function deleteToken(db: Database, teamId: string, id: string): Promise<boolean> {
  const deleted = await db.runOnce((orm) => orm.delete(tokens).where(isOwn(teamId, id)).returning({ id: tokens.id }));
  return deleted.length > 0;
}

/** A token has one invitation at most, so an earlier link stops working. */
export async function saveInvitation(db: Database, id: string, invitation: StoredInvitation): Promise<void> {
  await db.run((orm) => orm.update(tokens).set(invitation).where(eq(tokens.id, id)));
}

export async function findInvitation(
  db: Database,
  invitationHash: string,
): Promise<{ token: StoredToken; team: string } | undefined> {
  const [found] = await db.run((orm) =>
    orm
      .select({ token: tokens, team: teams.name })
      .from(tokens)
      .innerJoin(teams, eq(teams.id, tokens.teamId))
      .where(isInvitedBy(invitationHash)),
  );
  return found;
}

/** Trades an invitation for a new secret. Only one request can, and a retry of that one knows the secret as its own. */
export async function acceptInvitation(db: Database, invitationHash: string, secretHash: string): Promise<boolean> {
  const accepted = await db.run((orm) =>
    orm
      .update(tokens)
      .set({ secretHash, invitationHash: null, invitationExpiresAt: null })
      .where(or(isInvitedBy(invitationHash), eq(tokens.secretHash, secretHash)))
      .returning({ id: tokens.id }),
  );
  return accepted.length > 0;
}

function isOwn(teamId: string, id: string): SQL | undefined {
  return and(eq(tokens.teamId, teamId), eq(tokens.id, id));
}

function isInvitedBy(invitationHash: string): SQL | undefined {
  return and(eq(tokens.invitationHash, invitationHash), gt(tokens.invitationExpiresAt, sql`now()`));
}
