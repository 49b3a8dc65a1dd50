import { Refusal } from '../../refusal.ts';
import type { RequestContext } from '../../routes/env.ts';
import { holdsLivePage } from '../../routes/live/parameters.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { openToCheck } from '../../services/live/checking.ts';
import { listChecks, recordChecks } from '../../services/live/checks.ts';
import { liveIn } from '../../services/live/context.ts';
import { getLiveRecord } from '../../services/live/records.ts';
import { checkIn } from '../check/answer.ts';
import { redirectWith } from '../common/feedback.ts';
import { submit } from '../common/forms.ts';
import { PAGE_ROWS } from '../common/paging.ts';
import type { SentForm } from '../common/parts/form.tsx';
import { LIVE_PAGE, workflowInView } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { show } from '../common/respond.tsx';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { LiveRecordPage, LookUpPage, liveRecordPath } from './page.tsx';

const NOT_COUNTED = 'No round drew this record, so the check is kept and does not count in the rate.';

export function liveRecordPages(site: Site): void {
  site.get(`${LIVE_PAGE}/record`, needs('read', holdsLivePage), async (c) => {
    const values = new URLSearchParams({ id: idOf(c) });
    if (!idOf(c)) return show(c, <LookUpPage at={workflowInView(c)} form={{ values }} />);
    try {
      return show(c, await record(c, { values }));
    } catch (refusal) {
      if (!(refusal instanceof Refusal) || refusal.status !== 404) throw refusal;
      return show(c, <LookUpPage at={workflowInView(c)} form={{ values, refusal }} />, 404);
    }
  });

  site.post(
    `${LIVE_PAGE}/record`,
    needs('edit', holdsLivePage),
    submit(record, async (c, values) => {
      const context = contextOf(c);
      const { not_drawn } = await recordChecks(context, [checkIn(values, idOf(c))]);
      const feedback = { title: 'The check is saved', text: not_drawn > 0 ? NOT_COUNTED : undefined };
      return redirectWith(c, liveRecordPath(context.workflow.name, idOf(c)), feedback);
    }),
  );
}

async function record(c: RequestContext, form: SentForm): Promise<Html> {
  const context = contextOf(c);
  const [live, id] = [liveIn(context), idOf(c)];
  const record = await getLiveRecord(live, id);
  const [opened, checks] = await Promise.all([
    openToCheck(context, id),
    listChecks(live, { record: id, limit: PAGE_ROWS }),
  ]);
  return (
    <LiveRecordPage
      at={workflowInView(c)}
      setup={live.setup}
      record={record}
      opened={opened}
      checks={checks.data}
      form={form}
    />
  );
}

/** An id that was pasted from a message often has a space at its end. */
function idOf(c: RequestContext): string {
  return c.req.query('id')?.trim() ?? '';
}
