import type { App } from '../env.ts';
import { checkRoutes } from './checks.ts';
import { keyFromChecksRoute } from './key.ts';
import { liveRecordRoutes } from './records.ts';
import { roundRoutes } from './rounds.ts';
import { statementShareRoutes } from './shares.ts';
import { statementRoutes } from './statement.ts';

export function liveRoutes(app: App): void {
  for (const addRoutes of [
    liveRecordRoutes,
    roundRoutes,
    checkRoutes,
    statementRoutes,
    statementShareRoutes,
    keyFromChecksRoute,
  ])
    addRoutes(app);
}
