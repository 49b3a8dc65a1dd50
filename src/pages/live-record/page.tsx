import type { RequestContext } from '../../routes/env.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { openToCheck } from '../../services/live/checking.ts';
import { listChecks } from '../../services/live/checks.ts';
import { liveIn } from '../../services/live/context.ts';
import { getLiveRecord } from '../../services/live/records.ts';
import type { LiveRecord } from '../../services/schemas/live.ts';
import { VERDICT_WORDS } from '../check/answer.ts';
import { CheckCard, RecordShown } from '../check/card.tsx';
import { PAGE_ROWS } from '../common/paging.ts';
import { type SentForm, TextField } from '../common/parts/form.tsx';
import { RefusalNotice } from '../common/parts/refusal.tsx';
import { Card } from '../common/parts/sections.tsx';
import { Table } from '../common/parts/table.tsx';
import { readableTime, WhoAndWhen } from '../common/parts/text.tsx';
import { inWords } from '../common/parts/values.tsx';
import { WorkflowFrame, type WorkflowInView } from '../common/parts/workflow-frame.tsx';
import { livePath, withQuery } from '../common/paths.ts';
import { workflowInView } from '../common/place.ts';
import type { Html } from '../common/render.ts';

export function liveRecordPath(workflow: string, id?: string): string {
  return withQuery(livePath(workflow, '/record'), { id });
}

export async function liveRecordPage(c: RequestContext, form: SentForm): Promise<Html> {
  const at = workflowInView(c);
  const live = liveIn(contextOf(c));
  const record = await getLiveRecord(live, liveIdOf(c));
  const [opened, { data: checks }] = await Promise.all([
    openToCheck(contextOf(c), record.id),
    listChecks(live, { record: record.id, limit: PAGE_ROWS }),
  ]);
  return (
    <WorkflowFrame at={at} tab="Live">
      <p>{describeOrigin(record)}</p>
      {at.viewer.mayEdit ? (
        <CheckCard setup={live.setup} opened={opened} action={liveRecordPath(at.workflow, record.id)} form={form} />
      ) : (
        <Card>
          <RecordShown record={record} />
        </Card>
      )}
      {checks.length > 0 && (
        <Card title="Its checks" lead="The latest is first, and is the one that stands.">
          <Table
            rows={checks}
            columns={[
              ['Verdict', ({ verdict }) => VERDICT_WORDS[verdict]],
              ['Right answer', ({ outputs, route }) => inWords({ route, ...outputs }) || undefined],
              ['Note', ({ note }) => note ?? undefined],
              ['By', (check) => <WhoAndWhen of={check} />],
            ]}
          />
        </Card>
      )}
    </WorkflowFrame>
  );
}

export function lookUpPage(c: RequestContext, form: SentForm): Html {
  const at = workflowInView(c);
  return (
    <WorkflowFrame at={at} tab="Live">
      <RefusalNotice form={form} />
      <LookUpCard at={at} form={form} />
    </WorkflowFrame>
  );
}

export function LookUpCard({ at, form }: { at: WorkflowInView; form: SentForm }): Html {
  return (
    <Card title="Had a complaint?" lead="Look the record up, and say what was wrong. It can then join the key.">
      <form method="get" action={liveRecordPath(at.workflow)} class="inline">
        <TextField form={form} name="id" label="The record's id" required />
        <button type="submit">Look it up</button>
      </form>
    </Card>
  );
}

function describeOrigin({ route, at, version, failed_call, round }: LiveRecord): string {
  return [
    `This record took the route ${route} on ${readableTime(at)}${version ? `, under version ${version}` : ''}.`,
    failed_call && 'Its model call failed.',
    round === null ? 'No round drew it, so a check of it does not count in the rate.' : `Round ${round} drew it.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** An id that was pasted from a message often has a space at its end. */
export function liveIdOf(c: RequestContext): string {
  return c.req.query('id')?.trim() ?? '';
}
