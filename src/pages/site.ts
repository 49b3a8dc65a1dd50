import { Hono } from 'hono';
import type { Env } from '../routes/env.ts';
import { assets } from './assets.ts';
import { comparisonPages } from './comparison.tsx';
import { connectPages } from './connect.tsx';
import { keyGapPages } from './key-gaps.tsx';
import { keyPages } from './keys.tsx';
import { reportPages } from './reports.tsx';
import { showError } from './respond.tsx';
import { runPages } from './runs.tsx';
import { settingsPages } from './settings.tsx';
import { setupPages } from './setup/steps.tsx';
import { sharePages } from './shares.tsx';
import { signInPages } from './sign-in.tsx';
import { tokenPages } from './tokens.tsx';
import { uploadPages } from './uploads.tsx';
import { workflowPages } from './workflows.tsx';

export type Site = Hono<Env>;

const PARTS = [
  assets,
  signInPages,
  setupPages,
  workflowPages,
  uploadPages,
  keyPages,
  connectPages,
  comparisonPages,
  keyGapPages,
  settingsPages,
  reportPages,
  runPages,
  sharePages,
  tokenPages,
];

/** The pages. They call the same services as the API, and answer an error with a page. */
export function createSite(): Site {
  const site = new Hono<Env>();
  for (const add of PARTS) add(site);
  return site.onError(showError);
}
