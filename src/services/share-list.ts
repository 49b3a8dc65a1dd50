import { authorship } from './authorship.ts';
import { type Page, type Paging, pageOf } from './paging.ts';
import type { Share } from './schemas/runs.ts';

type StoredShare = Parameters<typeof authorship>[0] & {
  id: string;
  position: number;
  label: string | null;
  lastUsedAt: Date | null;
};

export function pageOfShares(rows: StoredShare[], paging: Paging): Page<Share> {
  return pageOf(
    rows,
    paging.limit,
    (row) => row.position,
    (row) => ({
      id: row.id,
      label: row.label,
      last_used_at: row.lastUsedAt?.toISOString() ?? null,
      ...authorship(row),
    }),
  );
}
