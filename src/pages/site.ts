import { Hono } from 'hono';
import type { Env } from '../routes/env.ts';
import { assets } from './assets.ts';
import { showError } from './respond.tsx';
import { sharePages } from './shares.tsx';

export type Site = Hono<Env>;

/** The pages. They call the same services as the API, and answer an error with a page. */
export function createSite(): Site {
  const site = new Hono<Env>();
  for (const add of [assets, sharePages]) add(site);
  return site.onError(showError);
}
