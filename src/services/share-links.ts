import type { Caller } from '../store/access.ts';
import type { Author } from '../store/schema.ts';
import { authorOf, describeAuthor } from './authorship.ts';
import type { NewShare, Share } from './schemas/runs.ts';
import { newSecret } from './secrets.ts';

type ShareRow = Author & { id: string; secretHash: string; label: string | null };

/** Makes a link to a report or a statement, without storing it. Only the hash of its secret is for storing. */
export function newShare(
  caller: Caller,
  label: string | undefined,
  base: string,
): { stored: ShareRow; shown: NewShare } {
  const { secret, secretHash } = newSecret();
  const share = { id: crypto.randomUUID(), label: label ?? null };
  return { stored: { ...share, secretHash, ...authorOf(caller) }, shown: { ...share, url: `${base}/${secret}` } };
}

export function describeShare(row: ShareRow & { createdAt: Date; lastUsedAt: Date | null }): Share {
  return { id: row.id, label: row.label, last_used_at: row.lastUsedAt?.toISOString() ?? null, ...describeAuthor(row) };
}
