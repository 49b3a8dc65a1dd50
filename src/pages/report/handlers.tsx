import { laterRowsOf, reportOf } from '../../services/reporting/reports.ts';
import { collecting } from '../collecting/handlers.tsx';
import { firstRowOf } from '../common/paging.ts';
import { RUN_PAGE, runInView } from '../common/place.ts';
import { show } from '../common/respond.tsx';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { LaterRowsPage } from './later-rows.tsx';
import { ReportPage } from './page.tsx';

export function reportPages(site: Site): void {
  site.get(RUN_PAGE, needs('read'), async (c) => {
    const { context, run, regrade, at } = await runInView(c);
    if (!at.run.headline) return show(c, await collecting(c, { values: new URLSearchParams() }));
    const report = await reportOf(context, run, regrade);
    return show(c, <ReportPage at={at} report={report} />);
  });

  site.get(`${RUN_PAGE}/lists`, needs('read'), async (c) => {
    const { context, run, regrade, at } = await runInView(c);
    const from = firstRowOf(c);
    return show(c, <LaterRowsPage at={at} from={from} rows={await laterRowsOf(context, run, regrade, from)} />);
  });
}
