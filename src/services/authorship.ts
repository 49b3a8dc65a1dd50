import type { Caller } from '../store/access.ts';
import type { Author } from '../store/schema.ts';

/** What is stored beside a write. Names repeat, so the token's id is kept with its name. */
export function authorOf({ name, tokenId }: Caller): Author {
  return { createdBy: name, createdById: tokenId };
}

export function authorship({ createdAt, createdBy, createdById }: Author & { createdAt: Date }): {
  created_at: string;
  created_by: string;
  created_by_id: string | null;
} {
  return { created_at: createdAt.toISOString(), created_by: createdBy, created_by_id: createdById };
}
