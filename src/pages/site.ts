import { Hono } from 'hono';
import type { Env } from '../routes/env.ts';
import { activityPages } from './activity.tsx';
import { assets } from './assets/handlers.ts';
import { checkPages } from './check/handlers.ts';
import { collectingPages } from './collecting.tsx';
import { showError } from './common/respond.tsx';
import { comparisonPages } from './comparison/page.tsx';
import { connectPages } from './connect/page.tsx';
import { historyPages } from './history/handlers.ts';
import { joinPages } from './join.tsx';
import { keyRecordPages } from './key/record.tsx';
import { keyRecordsPages } from './key/records.tsx';
import { restorePages } from './key/restore.tsx';
import { rulingsPages } from './key/rulings.tsx';
import { keyUploadPages } from './key/upload.tsx';
import { versionPages } from './key/versions.tsx';
import { keyGapPages } from './key-gaps/handlers.ts';
import { livePages } from './live/handlers.ts';
import { liveRecordPages } from './live-record/handlers.ts';
import { manageRunPages } from './manage-run/handlers.ts';
import { noisePages } from './noise.tsx';
import { recordPages } from './record/page.tsx';
import { recordListPages } from './records/page.tsx';
import { reportPages } from './report.tsx';
import { settingsPages } from './settings/handlers.ts';
import { setupPages } from './setup/handlers.tsx';
import { sharedReportPage } from './shared/report.tsx';
import { sharedStatementPage } from './shared/statement.tsx';
import { sharePages } from './shares.tsx';
import { signInPages } from './sign-in.tsx';
import { storagePages } from './storage.tsx';
import { tokenPages } from './tokens/handlers.ts';
import { uploadPages } from './upload.tsx';
import { webhookPages } from './webhooks/handlers.ts';
import { whatIfPages } from './what-if/handlers.tsx';
import { workflowPages } from './workflows.tsx';

export type Site = Hono<Env>;

/** A new page is a file beside this one, or a folder if it has many parts, and a line here. */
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
  keyRecordsPages,
  keyRecordPages,
  keyUploadPages,
  rulingsPages,
  versionPages,
  restorePages,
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
  sharePages,
  sharedStatementPage,
  sharedReportPage,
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
