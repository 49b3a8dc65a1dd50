import { listSome } from '../../engine/words.ts';
import { shortFingerprint } from '../../views/words/numbers.ts';
import { FileField } from '../common/parts/file-field.tsx';
import { type Filled, Refused, TextField } from '../common/parts/form.tsx';
import { Card, type PageLinks, Pager } from '../common/parts/sections.tsx';
import { Table } from '../common/parts/table.tsx';
import { Badge, Messages, WhoAndWhen } from '../common/parts/text.tsx';
import { DryRun, type Reading, StoreOrTry } from '../common/parts/understood.tsx';
import { type InWorkflow, WorkflowFrame } from '../common/parts/workflow-frame.tsx';
import type { Html } from '../common/render.ts';

type Changes = Record<'added' | 'removed' | 'changed', string[]>;

interface Version {
  fingerprint: string;
  parent: string | null;
  reason: string | null;
  records: number;
  changes: Changes;
  warnings: Reading['warnings'];
  created_at: string;
  created_by: string;
}

interface KeyProps {
  at: InWorkflow;
  versions: Version[];
  pages: PageLinks;
  form: Filled;
  tried?: Reading & { changes: Changes };
}

export function KeyPage({ at, versions, pages, form, tried }: KeyProps): Html {
  const current = pages.first ? undefined : versions[0];
  return (
    <WorkflowFrame at={at} tab="Key">
      <Messages tone="warn" title="About the current key" of={current?.warnings ?? []} />
      {at.viewer.mayEdit && (
        <Card
          title={at.hasKey ? 'Freeze a new version' : 'Freeze the key'}
          lead="Send the whole key. Earlier runs keep the version that graded them."
        >
          <form method="post" enctype="multipart/form-data" class="stack">
            <Refused
              form={form}
              hint={form.refusal?.code === 'reason_needed' ? 'Here, type the reason below.' : undefined}
            />
            {tried && <DryRun reading={tried}>{describeChanges(tried.changes)}</DryRun>}
            <FileField
              form={form}
              name="key"
              label="Answer key"
              hint="CSV, Excel or JSON, with the columns that the config names."
            />
            {at.hasKey && (
              <TextField
                form={form}
                name="reason"
                label="Reason"
                hint="Needed when a frozen record is changed or removed."
              />
            )}
            <StoreOrTry>Freeze</StoreOrTry>
          </form>
        </Card>
      )}
      <Card
        title="Versions"
        lead={at.hasKey ? 'A frozen key never changes. Each edit is a new version.' : 'No key has been frozen yet.'}
      >
        <Table
          rows={versions}
          columns={[
            [
              'Key',
              (version) => [
                <code>{shortFingerprint(version.fingerprint)}</code>,
                ' ',
                version === current && <Badge tone="info">current</Badge>,
              ],
            ],
            ['Records', ({ records }) => records],
            [
              'What changed',
              ({ parent, changes, reason }) => [
                parent ? describeChanges(changes) : 'The first version.',
                reason && <small>{reason}</small>,
              ],
            ],
            ['Frozen by', (version) => <WhoAndWhen of={version} />],
          ]}
        />
        <Pager {...pages} />
      </Card>
    </WorkflowFrame>
  );
}

function describeChanges(changes: Changes): string {
  const kinds = Object.entries(changes).filter(([, ids]) => ids.length > 0);
  return kinds.map(([kind, ids]) => `${ids.length} ${kind}: ${listSome(ids, 5)}.`).join(' ') || 'No record differs.';
}
