import type { KeyChanges } from '../../engine/keys/key-changes.ts';
import type { KeyChange, KeyVersion } from '../../services/schemas/keys.ts';
import { shortFingerprint } from '../../views/words/numbers.ts';
import { Hidden, RefusalNotice, type SentForm, Submit, TextField } from '../common/parts/form.tsx';
import { Card, type PageLinks, Pager } from '../common/parts/sections.tsx';
import { Table } from '../common/parts/table.tsx';
import { Badge, Messages, WhoAndWhen } from '../common/parts/text.tsx';
import type { WorkflowInView } from '../common/parts/workflow-frame.tsx';
import type { Html } from '../common/render.ts';
import { ChangePreview, Differences, describeChanges } from './differences.tsx';
import { KeyFrame, keyPath } from './frame.tsx';

/** A key can have been current more than once, so its pages go by the number of the version. */
export type Numbered = KeyVersion & { number: number };

interface VersionsProps {
  at: WorkflowInView;
  versions: Numbered[];
  current: number;
  pages: PageLinks;
}

export function VersionsPage({ at, versions, current, pages }: VersionsProps): Html {
  return (
    <KeyFrame at={at} section="Versions">
      <Card title="Versions" lead="A frozen key never changes. Each edit is a new version.">
        <Table
          rows={versions}
          columns={[
            [
              'Version',
              ({ number, fingerprint }) => [
                <a href={keyPath(at, '/version', { number: `${number}` })}>Version {number}</a>,
                ' ',
                number === current && <Badge tone="info">current</Badge>,
                <small>{shortFingerprint(fingerprint)}</small>,
              ],
            ],
            ['Records', ({ records }) => records],
            ['What changed', (version) => [summaryOf(version), version.reason && <small>{version.reason}</small>]],
            ['Frozen by', (version) => <WhoAndWhen of={version} />],
          ]}
        />
        <Pager {...pages} />
      </Card>
    </KeyFrame>
  );
}

interface VersionProps {
  at: WorkflowInView;
  version: Numbered;
  isCurrent: boolean;
  changes: KeyChange[];
  pages: PageLinks;
}

export function VersionPage({ at, version, isCurrent, changes, pages }: VersionProps): Html {
  const key = isCurrent ? undefined : version.fingerprint;
  return (
    <KeyFrame at={at} section="Versions">
      <Card title={`Version ${version.number}`} lead={version.reason}>
        <p>
          <WhoAndWhen of={version} />
        </p>
        <div class="actions">
          <a class="button" href={keyPath(at, '', { key })}>
            Read it
          </a>
          <a class="button" href={keyPath(at, '.csv', { key })}>
            Download it
          </a>
          {key && at.viewer.mayEdit && (
            <a class="button" href={keyPath(at, '/restore', { key })}>
              Restore it
            </a>
          )}
          <a href={keyPath(at, '/versions')}>All versions</a>
        </div>
      </Card>
      <Messages tone="warn" title="About this version" of={version.warnings} />
      <Card title="What it changed" lead={summaryOf(version)}>
        <Differences of={changes} />
        <Pager {...pages} />
      </Card>
    </KeyFrame>
  );
}

interface RestoreProps {
  at: WorkflowInView;
  wanted: string;
  current: string;
  preview: { changes: KeyChanges; differences: KeyChange[] };
  form: SentForm;
}

export function RestorePage({ at, wanted, current, preview, form }: RestoreProps): Html {
  return (
    <KeyFrame at={at} section="Versions">
      <Card
        title={`Restore key ${shortFingerprint(wanted)}`}
        lead="This is what would change in the current key. A record that was erased stays out."
      >
        <form method="post" class="stack">
          <RefusalNotice form={form} />
          <ChangePreview {...preview} />
          <Hidden values={[['based_on', current]]} />
          <TextField form={form} name="reason" label="Reason" hint="For whoever reads the key's history." required />
          <Submit>Restore this version</Submit>
        </form>
      </Card>
    </KeyFrame>
  );
}

function summaryOf({ parent, changes }: KeyVersion): string {
  return parent ? describeChanges(changes) : 'The first version.';
}
