import type { Caller } from '../store/access.ts';
import type { Author } from '../store/schema.ts';

type AuthorFields = { created_at: string; created_by: string; created_by_id: string | null };

/** Tokens can share a name, so a write is stored with its token's id as well. */
export function authorOf({ name, tokenId }: Caller): Author {
  return { createdBy: name, createdById: tokenId };
}

type AuthoredRow = Author & { createdAt: Date };

export function describeAuthor({ createdAt, createdBy, createdById }: AuthoredRow): AuthorFields {
  return { created_at: createdAt.toISOString(), created_by: createdBy, created_by_id: createdById };
}
