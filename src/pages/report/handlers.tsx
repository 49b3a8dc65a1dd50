import { reportOf } from '../../services/reporting/reports.ts';
import { openRun, RUN } from '../common/place.ts';
import { show } from '../common/respond.tsx';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { CollectingPage, ReportPage } from './page.tsx';

export function reportPages(site: Site): void {
  site.get(RUN, needs('read'), async (c) => {
    const { context, run, regrade, at } = await openRun(c);
    if (!at.run.headline) return show(c, <CollectingPage at={at} />);
    return show(c, <ReportPage at={at} report={await reportOf(context, run, regrade)} />);
  });
}
