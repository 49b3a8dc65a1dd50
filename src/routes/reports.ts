import * as z from 'zod';
import { LaterRows, Report } from '../engine/schemas/report.ts';
import { LIMITS } from '../limits.ts';
import { laterRowsOf, reportOf } from '../services/reporting/reports.ts';
import { renderJunit } from '../views/junit.ts';
import { renderReport } from '../views/report.ts';
import type { App } from './env.ts';
import { contextOf, runOf } from './middleware/access.ts';
import { createRouter, json, operation } from './operation.ts';
import { InRun, numeric, RUN, regrade } from './parameters.ts';
import { alsoAs, formats, READABLE, rendered } from './renderings.ts';

export const reportRoutes: App = createRouter();

const REPORT_FORMATS = [...READABLE, 'junit'] as const;

const report = operation({
  method: 'get',
  tags: ['Reports'],
  needs: 'read',
  path: `${RUN}/report`,
  operationId: 'getReport',
  summary: "Get a run's report",
  description: 'The silent error rate, how far to trust it, each silent error, and why they happened.',
  request: { params: InRun, query: z.object({ format: formats(REPORT_FORMATS), ...regrade }) },
  responses: { 200: alsoAs(json(Report, 'The report.'), REPORT_FORMATS) },
});

reportRoutes.openapi(report, async (c) => {
  const { format, ...basis } = c.req.valid('query');
  const answer = await reportOf(contextOf(c), await runOf(c), basis);
  if (format === 'json') return c.json(answer, 200);
  return rendered(c, format, format === 'junit' ? renderJunit(answer) : renderReport(answer, format));
});

const laterRows = operation({
  method: 'get',
  tags: ['Reports'],
  needs: 'read',
  path: `${RUN}/report/lists`,
  operationId: 'getLaterRows',
  summary: "Get the rest of a report's long lists",
  description: `A report lists at most ${LIMITS.reportRows} patterns, traps, groups and values, and then warns \`list_cut\`. This gives the rows that follow.`,
  request: {
    params: InRun,
    query: z.object({
      from: numeric(z.int().min(0)).default(LIMITS.reportRows).describe('How many rows of each list to skip.'),
      ...regrade,
    }),
  },
  responses: { 200: json(LaterRows, 'The next rows of each list.') },
});

reportRoutes.openapi(laterRows, async (c) => {
  const { from, ...basis } = c.req.valid('query');
  return c.json(await laterRowsOf(contextOf(c), await runOf(c), basis, from), 200);
});
