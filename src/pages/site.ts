import { Hono } from 'hono';
import type { Env } from '../routes/env.ts';
import { activityPages } from './activity/handlers.tsx';
import { assets } from './assets/handlers.ts';
import { checkPages } from './check/handlers.tsx';
import { collectingPages } from './collecting/handlers.tsx';
import { showError } from './common/respond.tsx';
import { comparisonPages } from './comparison/handlers.tsx';
import { connectPages } from './connect/handlers.tsx';
import { historyPages } from './history/handlers.tsx';
import { joinPages } from './join/handlers.tsx';
import { keyPages } from './key/handlers.tsx';
import { keyGapPages } from './key-gaps/handlers.tsx';
import { livePages } from './live/handlers.tsx';
import { liveRecordPages } from './live-record/handlers.tsx';
import { manageRunPages } from './manage-run/handlers.tsx';
import { noisePages } from './noise/handlers.tsx';
import { recordPages } from './record/handlers.tsx';
import { recordListPages } from './records/handlers.tsx';
import { reportPages } from './report/handlers.tsx';
import { settingsPages } from './settings/handlers.tsx';
import { setupPages } from './setup/handlers.tsx';
import { sharePages } from './shares/handlers.tsx';
import { signInPages } from './sign-in/handlers.tsx';
import { sharedStatementPage } from './statement/shared.tsx';
import { storagePages } from './storage/handlers.tsx';
import { tokenPages } from './tokens/handlers.tsx';
import { uploadPages } from './upload/handlers.tsx';
import { webhookPages } from './webhooks/handlers.tsx';
import { whatIfPages } from './what-if/handlers.tsx';
import { workflowPages } from './workflows/handlers.tsx';

export type Site = Hono<Env>;

/** A new page is a folder beside this file, and a line here. */
const PAGES = [
  assets,
  signInPages,
  joinPages,
  setupPages,
  workflowPages,
  historyPages,
  livePages,
  liveRecordPages,
  checkPages,
  noisePages,
  activityPages,
  uploadPages,
  keyPages,
  connectPages,
  comparisonPages,
  keyGapPages,
  settingsPages,
  reportPages,
  collectingPages,
  recordListPages,
  recordPages,
  whatIfPages,
  manageRunPages,
  sharedStatementPage,
  sharePages,
  webhookPages,
  tokenPages,
  storagePages,
];

/** The pages. They call the same services as the API, and answer an error with a page. */
export function createSite(): Site {
  const site = new Hono<Env>();
  for (const add of PAGES) add(site);
  return site.onError(showError);
}
