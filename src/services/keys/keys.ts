import { describeNotes, type NoteCode } from '../../intake/notes.ts';
import * as store from '../../store/keys.ts';
import { authorship } from '../authorship.ts';
import { cursorNumber, type Page, type Paging, pageOf } from '../paging.ts';
import { noSuch } from '../refusals.ts';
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

export async function listKeys({ db, workflow }: Scope, paging: Paging): Promise<Page<KeyVersion>> {
  const rows = await store.listKeyVersions(db, workflow.id, paging.limit + 1, { before: cursorNumber(paging) });
  return pageOf(rows, paging.limit, (row) => row.sequence, describeKey);
}

export async function getKey(scope: Scope, reference: string): Promise<KeyVersion> {
  const [version] = await store.listKeyVersions(scope.db, scope.workflow.id, 1, {
    fingerprint: resolveKey(scope, reference),
  });
  if (!version) throw noSuch('key', reference);
  return describeKey(version);
}
