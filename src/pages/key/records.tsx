import { plural } from '../../engine/words.ts';
import type { RequestContext } from '../../routes/env.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { streamOf } from '../../routes/renderings.ts';
import { keyAsCsv } from '../../services/keys/download.ts';
import { describeKey } from '../../services/keys/keys.ts';
import { searchKeyRecords } from '../../services/keys/records.ts';
import { findVersion } from '../../services/keys/versions.ts';
import type { DescribedKeyRecord } from '../../services/schemas/keys.ts';
import { shortened } from '../../views/words/records.ts';
import { download } from '../common/download.ts';
import { queryOf } from '../common/fields.ts';
import { view } from '../common/forms.ts';
import { pageLinksOf, pagingOf } from '../common/paging.ts';
import { Hidden, TextField } from '../common/parts/form.tsx';
import { Card, LinkButton, Pager } from '../common/parts/sections.tsx';
import { type PageColumn, Table } from '../common/parts/table.tsx';
import { Messages } from '../common/parts/text.tsx';
import { inWords, ValueText } from '../common/parts/values.tsx';
import type { WorkflowInView } from '../common/parts/workflow-frame.tsx';
import { workflowInView } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { needs } from '../common/session.ts';
import type { Site } from '../site.ts';
import { askedOfKey, ifEarlier, KEY_PAGE, keyPath, keyRecordPath } from './address.ts';
import { KeyFrame } from './frame.tsx';
import { keyUploadPage } from './upload.tsx';

export function keyRecordsPages(site: Site): void {
  site.get(KEY_PAGE, needs('read'), view(keyRecordsPage));
  site.get(`${KEY_PAGE}.csv`, needs('read'), async (c) => {
    const context = contextOf(c);
    return download(c, `${context.workflow.name} key.csv`, await streamOf(keyAsCsv(context, askedOfKey(c).key)));
  });
}

async function keyRecordsPage(c: RequestContext): Promise<Html> {
  const form = { values: queryOf(c) };
  if (!contextOf(c).workflow.key) return keyUploadPage(c, form);
  const at = workflowInView(c);
  const { key, q: searched } = askedOfKey(c);
  const earlier = ifEarlier(c, key);
  const stored = await findVersion(contextOf(c), key);
  const version = describeKey(stored);
  const found = await searchKeyRecords(contextOf(c), stored, searched, pagingOf(c));

  return (
    <KeyFrame at={at} section="Records" earlier={earlier}>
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
          <LinkButton to={keyPath(at, '.csv', { key: earlier })}>Download the key</LinkButton>
        </div>
        <AnswersTable at={at} earlier={earlier} answers={found.data} />
        <Pager {...pageLinksOf(c, found)} />
      </Card>
    </KeyFrame>
  );
}

function AnswersTable({
  at,
  earlier,
  answers,
}: {
  at: WorkflowInView;
  earlier?: string;
  answers: DescribedKeyRecord[];
}): Html {
  const outputs = Object.keys(answers[0]?.expected ?? {}).map(
    (name): PageColumn<DescribedKeyRecord> => [
      name,
      ({ expected }) => <ValueText of={shortened(inWords(expected[name]))} />,
    ],
  );
  return (
    <div class="key-records">
      <Table
        rows={answers}
        columns={[
          ['Record', ({ id }) => <a href={keyRecordPath(at, id, earlier)}>{id}</a>],
          ['Input', ({ input }) => inWords(input) || undefined],
          ...outputs,
          ['Route', (answer) => answer.expected_route ?? undefined],
        ]}
      />
    </div>
  );
}
