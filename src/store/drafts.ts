import { and, desc, eq, lt, notInArray, sql } from 'drizzle-orm';
import { LIMITS } from '../limits.ts';
import type { Database } from './database.ts';
import { drafts } from './drafts-schema.ts';

export interface DraftRef {
  teamId: string;
  id: string;
}

const isDraft = ({ teamId, id }: DraftRef) => and(eq(drafts.teamId, teamId), eq(drafts.id, id));

/** A team keeps only its latest few drafts, so this may push out its oldest. */
export async function putDraft(db: Database, ref: DraftRef, texts: { progress: string; files: string }): Promise<void> {
  const ofTeam = eq(drafts.teamId, ref.teamId);
  const set = { progress: sql`excluded.progress`, files: sql`excluded.files`, changedAt: sql`now()` };
  await db.run((orm) => {
    const latest = orm.select({ id: drafts.id }).from(drafts).where(ofTeam).orderBy(desc(drafts.changedAt));
    return orm.batch([
      orm
        .insert(drafts)
        .values({ ...ref, ...texts })
        .onConflictDoUpdate({ target: drafts.id, set, setWhere: ofTeam }),
      orm.delete(drafts).where(and(ofTeam, notInArray(drafts.id, latest.limit(LIMITS.drafts)))),
    ]);
  });
}

export async function updateDraft(db: Database, ref: DraftRef, progress: string): Promise<void> {
  await db.run((orm) => orm.update(drafts).set({ progress, changedAt: sql`now()` }).where(isDraft(ref)));
}

export async function findDraft(db: Database, ref: DraftRef, part: 'progress' | 'files'): Promise<string | undefined> {
  const [draft] = await db.run((orm) => orm.select({ text: drafts[part] }).from(drafts).where(isDraft(ref)));
  return draft?.text;
}

/** A draft is stamped by the database's clock, so its age is told by that clock too. */
export async function deleteOldDrafts(db: Database): Promise<void> {
  const oldest = sql`now() - make_interval(hours => ${LIMITS.draftHours})`;
  await db.run((orm) => orm.delete(drafts).where(lt(drafts.changedAt, oldest)));
}
