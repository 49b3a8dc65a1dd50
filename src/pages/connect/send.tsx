import type { SampleRecord } from '../../services/connecting.ts';
import { Copyable } from '../common/parts/copyable.tsx';
import { Card, Fold } from '../common/parts/sections.tsx';
import { Table } from '../common/parts/table.tsx';
import type { Html } from '../common/render.ts';
import { asCurl, asFormFields } from './snippets.ts';

export function SendCard({ api, sample: { fields, record } }: { api: string; sample: SampleRecord }): Html {
  const url = `${api}/runs/first-try/records?version=v1`;
  return (
    <Card
      title="2. Send a record"
      lead="End your workflow with a step that posts what it did. This record has made-up values, and would be accepted as it is."
    >
      <Copyable label="URL for one record, or a few" text={url} />
      <small>
        Put a new name in place of first-try for each run, and change v1 whenever you change the workflow. A run is
        graded when the key's last record arrives.
      </small>
      <Fold title="In n8n" open>
        <p>
          Give the Unseen node items like this one, and choose Post a Run. Without that node, use an HTTP Request node
          that posts this as JSON to the URL above, with Bearer Auth, and with Batching turned on under Options.
        </p>
        <Copyable label="An item" text={JSON.stringify(record, null, 2)} />
      </Fold>
      <AsForm record={record} />
      <Fold title="With curl">
        <Copyable label="Set UNSEEN_TOKEN to your token, then run" text={asCurl(url, record)} />
      </Fold>
      <Fold title="Every field that is read">
        <Table
          rows={fields}
          columns={[
            ['Field', ({ name }) => name],
            ['What to send', ({ description }) => description],
          ]}
        />
      </Fold>
      <OtherUrls api={api} />
    </Card>
  );
}

function AsForm({ record }: Pick<SampleRecord, 'record'>): Html {
  return (
    <Fold title="In Zapier or Make">
      <p>
        Post a form with these fields to the URL above. Add a header named Authorization, whose value is the word
        Bearer, a space and your token. In Zapier, that step is Webhooks by Zapier.
      </p>
      <Table
        rows={asFormFields(record)}
        columns={[
          ['Field', ([name]) => name],
          ['Value', ([, text]) => <code>{text}</code>],
        ]}
      />
    </Fold>
  );
}

function OtherUrls({ api }: { api: string }): Html {
  return (
    <Fold title="Whole runs, live traffic and the test records">
      <Copyable label="URL for a whole run, as a list or a file" text={`${api}/runs?version=v1`} />
      <small>
        Add &name= and something unique, such as the execution's id. Without a name, a run that is identical to an
        earlier one is taken for a retry.
      </small>
      <Copyable label="URL for real records, after launch" text={`${api}/live?version=v1`} />
      <Copyable label="URL to fetch the test records, without their answers" text={`${api}/inputs`} />
    </Fold>
  );
}
