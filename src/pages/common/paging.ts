import * as z from 'zod';
import type { RequestContext } from '../../routes/env.ts';
import type { Page, Paging } from '../../services/paging.ts';
import { parseFields, queryOf } from './fields.ts';
import type { PageLinks } from './parts/sections.tsx';
import { type Query, withQuery } from './paths.ts';

export const PAGE_ROWS = 50;

export function pagingOf(c: RequestContext): Paging {
  return { limit: PAGE_ROWS, cursor: c.req.query('cursor') };
}

export function pageLinksOf(c: RequestContext, { next_cursor: cursor }: Page<unknown>): PageLinks {
  return {
    first: c.req.query('cursor') ? samePageWith(c, { cursor: null }) : undefined,
    next: cursor ? samePageWith(c, { cursor }) : undefined,
  };
}

const FirstRow = z.object({ from: z.coerce.number().int().min(0).default(0) });

/** A list that is worked out on each visit has no cursor, so it is paged by how many rows to skip. */
export function firstRowOf(c: RequestContext): number {
  return parseFields(FirstRow, queryOf(c)).from;
}

export function rowLinksOf(c: RequestContext, nextRow: number | false): PageLinks {
  return {
    first: firstRowOf(c) > 0 ? samePageWith(c, { from: null }) : undefined,
    next: nextRow ? samePageWith(c, { from: String(nextRow) }) : undefined,
  };
}

function samePageWith(c: RequestContext, changes: Query): string {
  return withQuery(new URL(c.req.url).pathname, { ...c.req.query(), ...changes });
}
