import { describeNotes, type NoteCode } from '../../intake/notes.ts';
import * as store from '../../store/keys.ts';
import { describeAuthor } from '../authorship.ts';
import type { WorkflowContext } from '../context.ts';
import { cursorAt, cursorNumber, type Page, type Paging } from '../paging.ts';
import type { KeyVersion } from '../schemas/keys.ts';
import { findVersion } from './versions.ts';

export function describeKey(version: store.StoredKeyVersion): KeyVersion {
  const { fingerprint, parent, reason, records, changes, notes, warnings } = version;
  return {
    fingerprint,
    parent,
    reason,
    records,
    changes,
    notes: describeNotes(notes as NoteCode[]),
    warnings,
    ...describeAuthor(version),
  };
}

export async function listKeys(
  { db, workflow }: WorkflowContext,
  paging: Paging,
  before = cursorNumber(paging),
): Promise<Page<KeyVersion>> {
  const versions = await store.listKeyVersions(db, workflow.id, paging.limit, before);
  // Versions are numbered from 1, with no gaps.
  const oldest = versions.at(-1)?.sequence ?? 1;
  return { data: versions.map(describeKey), next_cursor: oldest > 1 ? cursorAt(oldest) : null };
}

export async function getKey(context: WorkflowContext, reference: string): Promise<KeyVersion> {
  return describeKey(await findVersion(context, reference));
}
