import { describeCount } from '../../engine/live/words.ts';
import { DAY_MS } from '../../engine/time.ts';
import { inPageWords } from '../common/page-words.ts';
import { FileField } from '../common/parts/file-field.tsx';
import { Submit, TextField } from '../common/parts/form.tsx';
import { Card, Fold, Notice } from '../common/parts/sections.tsx';
import { Table } from '../common/parts/table.tsx';
import { SmallWhen, When } from '../common/parts/text.tsx';
import { livePath, workflowPath } from '../common/paths.ts';
import type { Html } from '../common/render.ts';
import type { LiveProps } from './page.tsx';

export function ArrivingCard(props: LiveProps): Html {
  const { at, status, form } = props;
  const { records, last_received_at: last } = status;
  const path = workflowPath(at.workflow);
  return (
    <Card title={records > 0 ? describeCount(records, 'live record') : 'No live records yet'}>
      {records > 0 && last ? (
        <p>
          The latest arrived on <When at={last} />. To draw checks every week, or to be alerted when the rate is too
          high, go to <a href={`${path}/settings`}>Settings</a>.
        </p>
      ) : (
        <p>
          A few spot checks of real work tell you its silent error rate, with no key.{' '}
          <a href={`${path}/connect`}>Connect the workflow</a> so that it sends each record here, or add a file.
        </p>
      )}
      <Refusals {...props} />
      {at.viewer.mayPost && (
        <Fold title="Add a file of past records" open={records === 0 || form.values.has('their_version')}>
          <form method="post" action={livePath(at.workflow, '/records')} enctype="multipart/form-data" class="stack">
            <FileField
              form={form}
              name="records"
              label="Past records"
              hint="What the workflow did, with each record's input. Those that are here already are skipped."
            />
            <TextField form={form} name="their_version" label="The version that handled them" hint="Optional." />
            <Submit>Add the records</Submit>
          </form>
        </Fold>
      )}
    </Card>
  );
}

/** Nothing says that a refused post was ever sent again, so it stays in view for a week. */
function Refusals({ status: { refused }, live: { now } }: LiveProps): Html | null {
  const [latest] = refused;
  if (!latest) return null;
  return (
    <>
      {now.getTime() - Date.parse(latest.at) < 7 * DAY_MS && (
        <Notice tone="warn" title="A post was refused, and its records were not stored">
          <p>{inPageWords(latest.message)}</p>
          <SmallWhen at={latest.at} />
        </Notice>
      )}
      <Fold title={`The latest refused posts (${refused.length})`}>
        <Table
          rows={refused}
          columns={[
            ['When', ({ at }) => <When at={at} />],
            ['Why', ({ message }) => inPageWords(message)],
          ]}
        />
      </Fold>
    </>
  );
}
