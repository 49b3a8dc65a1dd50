import * as z from 'zod';
import type { RequestContext } from '../../routes/env.ts';
import type { Page, Paging } from '../../services/paging.ts';
import { parseFields, queryOf } from './fields.ts';
import type { PageLinks } from './parts/sections.tsx';
import { withQuery } from './paths.ts';

export const PAGE_ROWS = 50;

export function pagingOf(c: RequestContext): Paging {
  return { limit: PAGE_ROWS, cursor: c.req.query('cursor') };
}

export function pageLinksOf(c: RequestContext, page?: Page<unknown>): PageLinks {
  const at = (cursor: string | null): string => withQuery(new URL(c.req.url).pathname, { ...c.req.query(), cursor });
  return {
    first: c.req.query('cursor') ? at(null) : undefined,
    next: page?.next_cursor ? at(page.next_cursor) : undefined,
  };
}

const FirstRow = z.object({ from: z.coerce.number().int().min(0).default(0) });

/** A list that is worked out on each visit has no cursor, so it is paged by how many rows to skip. */
export function firstRowOf(c: RequestContext): number {
  return parseFields(FirstRow, queryOf(c)).from;
}
