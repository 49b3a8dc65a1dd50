import { comparisonRoutes } from './comparisons.ts';
import { connectingRoutes } from './connecting.ts';
import type { App } from './env.ts';
import { keyRecordRoutes } from './key-records.ts';
import { keyRoutes } from './keys.ts';
import { liveCheckRoutes } from './live/checks.ts';

import { liveRecordRoutes } from './live/records.ts';
import { roundRoutes } from './live/rounds.ts';
import { statementShareRoutes } from './live/shares.ts';
import { statementRoutes } from './live/statement.ts';
import { createRouter } from './operation.ts';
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
  keyRecordRoutes,
  uploadRoutes,
  runRoutes,
  reportRoutes,
  recordRoutes,
  comparisonRoutes,
  rulingRoutes,
  whatIfRoutes,
  shareRoutes,
  liveRecordRoutes,
  roundRoutes,
  liveCheckRoutes,
  statementRoutes,
  statementShareRoutes,

  webhookRoutes,
  tokenRoutes,
  connectingRoutes,
  teamRoutes,
  storageRoutes,
  serviceRoutes,
];

export const apiRoutes: App = createRouter();
for (const routes of RESOURCES) apiRoutes.route('/', routes);
