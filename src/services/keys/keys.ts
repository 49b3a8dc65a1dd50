import { describeNotes, type NoteCode } from '../../intake/notes.ts';
import { LIMITS } from '../../limits.ts';
import * as store from '../../store/keys.ts';
import { authorship } from '../authorship.ts';
import { cursorNumber, type Page, type Paging, pageOf } from '../paging.ts';
import { noSuch } from '../refusals.ts';
import { withRoom } from '../room.ts';
import type { KeyVersion } from '../schemas/keys.ts';
import { resolveKey, type Scope } from '../scope.ts';

export function describeKey(version: store.KeyVersion): KeyVersion {
  const { fingerprint, parent, reason, records, changes, notes, warnings } = version;
  return {
    fingerprint,
    parent,
    reason,
    records,
    changes,
    notes: describeNotes(notes as NoteCode[]),
    warnings,
    ...authorship(version),
  };
}

/** A caller that holds room already would be waiting for itself, and says so. */
export function listKeys(scope: Scope, paging: Paging, hasRoom = false): Promise<Page<KeyVersion>> {
  return pageOfVersions(scope, paging.limit, { before: cursorNumber(paging) }, hasRoom);
}

export async function getKey(scope: Scope, reference: string): Promise<KeyVersion> {
  const [version] = (await pageOfVersions(scope, 1, { fingerprint: resolveKey(scope, reference) }, false)).data;
  if (!version) throw noSuch('key', reference);
  return version;
}

/** One version's changes can name every record of two keys, so they are weighed first, and a page may end early. */
async function pageOfVersions(
  { db, workflow }: Scope,
  limit: number,
  among: store.Among,
  hasRoom: boolean,
): Promise<Page<KeyVersion>> {
  const weighed = await store.weighKeyVersions(db, workflow.id, limit + 1, among);
  if (weighed.length === 0) return { data: [], next_cursor: null };
  const { count, bytes } = thoseThatFit(weighed.slice(0, limit));
  const { next_cursor } = pageOf(
    weighed,
    count,
    (row) => row.sequence,
    (row) => row,
  );
  // A key that was frozen meanwhile is left out.
  const before = weighed[0]!.sequence + 1;
  const load = (): Promise<store.KeyVersion[]> => store.listKeyVersions(db, workflow.id, count, { ...among, before });
  const versions = await (hasRoom ? load() : withRoom(bytes, load));
  return { data: versions.map(describeKey), next_cursor };
}

function thoseThatFit(weighed: { bytes: number }[]): { count: number; bytes: number } {
  const fit = { count: 0, bytes: 0 };
  for (const { bytes } of weighed) {
    if (fit.count > 0 && fit.bytes + bytes > LIMITS.pageOfChangesBytes) break;
    fit.count++;
    fit.bytes += bytes;
  }
  return fit;
}
