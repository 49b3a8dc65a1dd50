import * as z from 'zod';
import { OUTCOMES } from '../../engine/codes.ts';
import { rendered } from '../../routes/renderings.ts';
import { setupFrom } from '../../services/materials.ts';
import { exportJudgments, listJudgments } from '../../services/reporting/reports.ts';
import { renderJudgmentsCsv } from '../../views/judgments-csv.ts';
import { checked, queryOf } from '../common/fields.ts';
import { pageLinksOf, pagingOf } from '../common/paging.ts';
import { openRun, RUN } from '../common/place.ts';
import { show } from '../common/respond.tsx';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { RecordsPage } from './page.tsx';

const Filter = z.object({ outcome: z.enum(OUTCOMES).optional(), trap: z.string().optional() });

export function recordPages(site: Site): void {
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
}
