import * as z from 'zod';
import { FINDING_CODES, OUTCOMES } from '../engine/codes.ts';
import { Judgment, Report } from '../engine/schemas/report.ts';
import { exportJudgments, listJudgments, reportOf } from '../services/reporting/reports.ts';
import { renderJudgmentsCsv } from '../views/judgments-csv.ts';
import { renderJunit } from '../views/junit.ts';
import { renderReport } from '../views/report.ts';
import type { App } from './env.ts';
import { contextOf, runOf } from './middleware/access.ts';
import { json, list, operation } from './operation.ts';
import { InRun, paging, RUN, regrade } from './parameters.ts';
import { alsoAs, formats, READABLE, rendered } from './renderings.ts';

const common = { method: 'get' as const, tags: ['Reports'], needs: 'read' as const };
const REPORT_FORMATS = [...READABLE, 'junit'] as const;

const report = operation({
  ...common,
  path: `${RUN}/report`,
  operationId: 'getReport',
  summary: "Get a run's report",
  description: 'The silent error rate, how far to trust it, each silent error, and why they happened.',
  request: { params: InRun, query: z.object({ format: formats(REPORT_FORMATS), ...regrade }) },
  responses: { 200: alsoAs(json(Report, 'The report.'), REPORT_FORMATS) },
});

const judgments = operation({
  ...common,
  path: `${RUN}/records`,
  operationId: 'listJudgments',
  summary: "List a run's judgments",
  description: 'One for each record, in id order. As CSV, all that match, with no paging.',
  request: {
    params: InRun,
    query: z.object({
      outcome: z.enum(OUTCOMES).optional(),
      type: z.enum(FINDING_CODES).optional(),
      trap: z.string().optional(),
      format: formats(['csv']),
      ...regrade,
      ...paging,
    }),
  },
  responses: { 200: alsoAs(list(Judgment, 'A page of judgments.'), ['csv']) },
});

export function reportRoutes(app: App): void {
  app.openapi(report, async (c) => {
    const { format, ...basis } = c.req.valid('query');
    const answer = await reportOf(contextOf(c), await runOf(c), basis);
    if (format === 'json') return c.json(answer, 200);
    return rendered(c, format, format === 'junit' ? renderJunit(answer) : renderReport(answer, format));
  });

  app.openapi(judgments, async (c) => {
    const { format, ...request } = c.req.valid('query');
    const [context, run] = [contextOf(c), await runOf(c)];
    if (format === 'json') return c.json(await listJudgments(context, run, request), 200);
    return rendered(c, format, await exportJudgments(context, run, request, renderJudgmentsCsv));
  });
}
