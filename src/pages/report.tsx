import { LIMITS } from '../limits.ts';
import type { RequestContext } from '../routes/env.ts';
import { laterRowsOf, reportOf } from '../services/reporting/reports.ts';
import { laterRowsBlocks } from '../views/report/later-rows.ts';
import { collectingPage } from './collecting.tsx';
import { view } from './common/forms.ts';
import { firstRowOf } from './common/paging.ts';
import { Blocks } from './common/parts/blocks.tsx';
import type { SentForm } from './common/parts/form.tsx';
import { ReportBody } from './common/parts/results.tsx';
import { addressesFrom, pathIn, RunFrame, type RunInView } from './common/parts/run-frame.tsx';
import { Card, Notice, Pager } from './common/parts/sections.tsx';
import { Messages } from './common/parts/text.tsx';
import { RUN_PAGE, runInView } from './common/place.ts';
import type { Html } from './common/render.ts';
import { needs } from './common/session.ts';
import type { Site } from './site.ts';

export function reportPages(site: Site): void {
  site.get(RUN_PAGE, needs('read'), view(reportPage));
  site.get(`${RUN_PAGE}/lists`, needs('read'), view(laterRowsPage));
}

async function reportPage(c: RequestContext, form: SentForm): Promise<Html> {
  const { context, run, regrade, at } = await runInView(c);
  if (!at.run.headline) return collectingPage(c, form);
  const report = await reportOf(context, run, regrade);
  // The warning about cut lists tells a program what to ask for. The page has a link for that instead.
  const warnings = report.warnings.filter(({ code }) => code !== 'list_cut');
  return (
    <RunFrame at={at} tab="Report">
      {warnings.length < report.warnings.length && (
        <Notice tone="info" title={`Some lists below stop at ${LIMITS.reportRows} rows`}>
          <p>
            The totals count every record. <a href={laterRowsPath(at, LIMITS.reportRows)}>See the rows that follow</a>
          </p>
        </Notice>
      )}
      <ReportBody report={{ ...report, warnings }} addresses={addressesFrom(at)} />
      <Messages tone="plain" title="What was tidied when the run was read" of={at.run.notes} />
    </RunFrame>
  );
}

async function laterRowsPage(c: RequestContext): Promise<Html> {
  const { context, run, regrade, at } = await runInView(c);
  const from = firstRowOf(c);
  const rows = await laterRowsOf(context, run, regrade, from);
  const blocks = laterRowsBlocks(at.run.name, rows);
  return (
    <RunFrame at={at} tab="Report" here={(other) => laterRowsPath(other, from)}>
      <Card
        title={`The report's lists, from row ${from + 1}`}
        lead={blocks.length === 0 ? 'No list has more to show.' : undefined}
      >
        <a href={pathIn(at, '')}>Back to the report</a>
      </Card>
      <Blocks of={blocks} addresses={addressesFrom(at)} />
      <Pager next={rows.next_from === null ? undefined : laterRowsPath(at, rows.next_from)} />
    </RunFrame>
  );
}

function laterRowsPath(at: RunInView, from: number): string {
  return pathIn(at, '/lists', { from: String(from) });
}
