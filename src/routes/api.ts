import { comparisonRoutes } from './comparisons.ts';
import { connectingRoutes } from './connecting.ts';
import type { App } from './env.ts';
import { keyRoutes } from './keys.ts';
import { liveRoutes } from './live/routes.ts';
import { recordRoutes } from './records.ts';
import { reportRoutes } from './reports.ts';
import { rulingRoutes } from './rulings.ts';
import { runRoutes } from './runs.ts';
import { serviceRoutes } from './service.ts';
import { shareRoutes } from './shares.ts';
import { storageRoutes } from './storage.ts';
import { teamRoutes } from './teams.ts';
import { tokenRoutes } from './tokens.ts';
import { uploadRoutes } from './uploads.ts';
import { webhookRoutes } from './webhooks.ts';
import { whatIfRoutes } from './what-if.ts';
import { workflowRoutes } from './workflows.ts';

/** The reference lists the routes in this order, so it is the order in which a newcomer needs them. */
const RESOURCES = [
  workflowRoutes,
  keyRoutes,
  uploadRoutes,
  runRoutes,
  reportRoutes,
  recordRoutes,
  comparisonRoutes,
  rulingRoutes,
  whatIfRoutes,
  shareRoutes,
  liveRoutes,
  webhookRoutes,
  tokenRoutes,
  connectingRoutes,
  teamRoutes,
  storageRoutes,
  serviceRoutes,
];

export function apiRoutes(app: App): void {
  for (const addRoutes of RESOURCES) addRoutes(app);
}
