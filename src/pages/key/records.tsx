import type { Child } from 'hono/jsx';
import { plural } from '../../engine/words.ts';
import type { Answer, KeyVersion } from '../../services/schemas/keys.ts';
import { shortFingerprint } from '../../views/words/numbers.ts';
import { Hidden, type SentForm, TextField } from '../common/parts/form.tsx';
import { Card, Notice, type PageLinks, Pager } from '../common/parts/sections.tsx';
import { type PageColumn, Table } from '../common/parts/table.tsx';
import { Messages } from '../common/parts/text.tsx';
import type { WorkflowInView } from '../common/parts/workflow-frame.tsx';
import type { Html } from '../common/render.ts';
import { KeyFrame, keyPath, keyRecordPath } from './frame.tsx';
import { inWords, ValueText } from './values.tsx';

interface RecordsProps {
  at: WorkflowInView;
  version: KeyVersion;
  /** The fingerprint, if this is not the current key. */
  earlier: string | undefined;
  found: { data: Answer[]; total: number };
  pages: PageLinks;
  form: SentForm;
}

export function KeyRecordsPage({ at, version, earlier, found, pages, form }: RecordsProps): Html {
  const outputs = Object.keys(found.data[0]?.expected ?? {});
  const searched = form.values.get('q');
  return (
    <KeyFrame at={at} section="Records">
      <EarlierKey at={at} earlier={earlier} />
      <Messages tone="warn" title="About this key" of={version.warnings} />
      <form class="inline">
        <Hidden values={earlier ? [['key', earlier]] : []} />
        <TextField form={form} name="q" label="Find an id, answer or input" />
        <button type="submit">Search</button>
        {searched && <a href={keyPath(at, '', { key: earlier })}>All records</a>}
      </form>
      <Card>
        <div class="actions between">
          <h2>
            {searched && `${found.total} of `}
            {plural(version.records, 'record')}
          </h2>
          <a class="button" href={keyPath(at, '.csv', { key: earlier })}>
            Download the key
          </a>
        </div>
        <div class="key-records">
          <Table
            rows={found.data}
            columns={[
              ['Record', ({ id }) => <a href={keyRecordPath(at, id, earlier)}>{id}</a>],
              ['Input', ({ input }) => inWords(input) || undefined],
              ...outputs.map(
                (name): PageColumn<Answer> => [name, ({ expected }) => <ValueText of={excerpt(expected[name])} />],
              ),
              ['Route', (answer) => answer.expected_route ?? undefined],
            ]}
          />
        </div>
        <Pager {...pages} />
      </Card>
    </KeyFrame>
  );
}

export function EarlierKey({ at, earlier }: Pick<RecordsProps, 'at' | 'earlier'>): Child {
  return (
    earlier && (
      <Notice tone="info" title={`This is an earlier version of the key, ${shortFingerprint(earlier)}`}>
        <p>
          <a href={keyPath(at)}>Go to the current one</a>
        </p>
      </Notice>
    )
  );
}

const LONGEST_SHOWN = 200;

function excerpt(answer: unknown): string {
  const text = inWords(answer);
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN).toWellFormed()}…` : text;
}
