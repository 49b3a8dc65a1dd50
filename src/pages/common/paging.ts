import type { RequestContext } from '../../routes/env.ts';
import type { Page, Paging } from '../../services/paging.ts';
import type { PageLinks } from './parts/sections.tsx';
import { withQuery } from './paths.ts';

export const ROWS = 50;

export function pagingOf(c: RequestContext): Paging {
  return { limit: ROWS, cursor: c.req.query('cursor') };
}

export function pageLinksOf(c: RequestContext, page?: Page<unknown>): PageLinks {
  const at = (cursor: string | null): string => withQuery(new URL(c.req.url).pathname, { ...c.req.query(), cursor });
  return {
    first: c.req.query('cursor') ? at(null) : undefined,
    next: page?.next_cursor ? at(page.next_cursor) : undefined,
  };
}
