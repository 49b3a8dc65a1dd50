import * as z from 'zod';
import { OUTCOMES } from '../engine/codes.ts';
import { LIMITS } from '../limits.ts';
import type { RequestContext } from '../routes/env.ts';
import { rendered } from '../routes/renderings.ts';
import { setupFrom } from '../services/materials.ts';
import { exportJudgments, listJudgments, reportOf } from '../services/reporting/reports.ts';
import { type TradeOffRequest, tradeOffsOf } from '../services/reporting/trade-offs.ts';
import type { Filled } from '../views/html/parts/form.tsx';
import type { Html } from '../views/html/render.ts';
import { RecordsPage } from '../views/html/run/records.tsx';
import { CollectingPage, ReportPage } from '../views/html/run/report.tsx';
import { WhatIfPage } from '../views/html/run/what-if.tsx';
import { renderJudgmentsCsv } from '../views/judgments-csv.ts';
import { checked, Percentage, queryOf } from './fields.ts';
import { orRedraw } from './forms.ts';
import { pageLinksOf, pagingOf } from './paging.ts';
import { openRun, RUN } from './place.ts';
import { show } from './respond.tsx';
import { needs } from './session.ts';
import type { Site } from './site.ts';

const Filter = z.object({ outcome: z.enum(OUTCOMES).optional(), trap: z.string().optional() });

const text = z.string().max(LIMITS.textLength).optional();
const Asked = z.object({ gate: text, target: Percentage.optional(), output: text, value: text });

export function reportPages(site: Site): void {
  site.get(RUN, needs('read'), async (c) => {
    const { context, run, regrade, at } = await openRun(c);
    if (!at.run.headline) return show(c, <CollectingPage at={at} />);
    return show(c, <ReportPage at={at} report={await reportOf(context, run, regrade)} />);
  });

  site.get(`${RUN}/records`, needs('read'), async (c) => {
    const { context, run, regrade, at } = await openRun(c);
    const values = queryOf(c);
    const page = await listJudgments(context, run, { ...checked(Filter, values), ...regrade, ...pagingOf(c) });
    const hasTraps = setupFrom(context.workflow.configBody).config.trap_field !== undefined;
    return show(
      c,
      <RecordsPage at={at} judgments={page.data} hasTraps={hasTraps} form={{ values }} pages={pageLinksOf(c, page)} />,
    );
  });

  site.get(`${RUN}/records.csv`, needs('read'), async (c) => {
    const { context, run, regrade } = await openRun(c);
    const csv = await exportJudgments(context, run, { ...checked(Filter, queryOf(c)), ...regrade }, renderJudgmentsCsv);
    c.header('Content-Disposition', `attachment; filename*=UTF-8''${encodeURIComponent(run.name)}.csv`);
    return rendered(c, 'csv', csv);
  });

  site.get(`${RUN}/what-if`, needs('read'), (c) => {
    const values = queryOf(c);
    return orRedraw(c, whatIf, values, async () => {
      const { gate, target, output, value } = checked(Asked, values);
      const hold = output && value ? { output, value } : undefined;
      return show(c, await whatIf(c, { values }, { gate, target, hold }));
    });
  });
}

async function whatIf(c: RequestContext, form: Filled, asked: TradeOffRequest = {}): Promise<Html> {
  const { context, run, regrade, at } = await openRun(c);
  return <WhatIfPage at={at} form={form} {...(await tradeOffsOf(context, run, regrade, asked))} />;
}
