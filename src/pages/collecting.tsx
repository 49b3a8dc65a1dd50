import { plural } from '../engine/words.ts';
import type { RequestContext } from '../routes/env.ts';
import { collectRecords } from '../services/runs/collect.ts';
import { listMissing, missingIds } from '../services/runs/missing.ts';
import type { DescribedRun } from '../services/schemas/runs.ts';
import type { Tone } from '../views/document/inline.ts';
import { downloadIds } from './common/download.ts';
import { type FormWithFiles, submitFiles } from './common/files.ts';
import { inPageWords } from './common/page-words.ts';
import { pageLinksOf, pagingOf } from './common/paging.ts';
import { FileField, OnlyKeyed } from './common/parts/file-field.tsx';
import { type SentForm, Submit } from './common/parts/form.tsx';
import { RefusalNotice } from './common/parts/refusal.tsx';
import { pathIn, RunFrame, type RunInView } from './common/parts/run-frame.tsx';
import { Bullets, Card, LinkButton, Notice, Pager } from './common/parts/sections.tsx';
import { SmallWhen } from './common/parts/text.tsx';
import { RUN_PAGE, runInView } from './common/place.ts';
import type { Html } from './common/render.ts';
import { needs } from './common/session.ts';
import type { Site } from './site.ts';

const IDS_AT_ONCE = 200;

export function collectingPages(site: Site): void {
  site.post(RUN_PAGE, needs('ingest'), submitFiles(collectingPage, addRecords));
  site.get(`${RUN_PAGE}/missing.csv`, needs('read'), async (c) => {
    const { context, run } = await runInView(c);
    return downloadIds(c, `${run.name}-missing.csv`, await missingIds(context, run));
  });
}

async function addRecords(c: RequestContext, { values, upload }: FormWithFiles): Promise<Response> {
  const { context, run, at } = await runInView(c);
  // The file is taken first, so that a form sent with none is not kept among the sender's refusals.
  const file = upload('run');
  const to = { name: run.name, version: undefined, run, onlyKeyed: values.has('only_keyed') };
  await collectRecords(context, to, async () => file);
  return c.redirect(pathIn(at, ''), 303);
}

/** A run's own address shows this page in place of the report until its last record arrives. */
export async function collectingPage(c: RequestContext, form: SentForm): Promise<Html> {
  const { context, run, at } = await runInView(c);
  const missing = await listMissing(context, run, { ...pagingOf(c), limit: IDS_AT_ONCE });
  const { received, expected, refused } = at.run;
  return (
    <RunFrame at={at} tab="Report">
      <RefusalNotice form={form} />
      <Card title={`${received} of ${expected} records have arrived`} lead="The run is graded when the last one does.">
        <progress value={received} max={expected} aria-label="Records that have arrived" />
        <div class="actions">
          <LinkButton to={pathIn(at, '')}>Check again</LinkButton>
        </div>
      </Card>
      <Refusals
        tone="bad"
        title="Refused lately, newest first. The sending tool may not have shown these."
        of={refused.filter(({ resolved }) => !resolved)}
      />
      <Refusals
        tone="plain"
        title="Refused at first. These records have arrived since."
        of={refused.filter(({ resolved }) => resolved)}
      />
      <Card title={`${plural(expected - received, 'record')} still to come`}>
        <p>{missing.data.map(({ id }) => id).join(', ')}</p>
        <Pager {...pageLinksOf(c, missing)} />
        <div class="actions">
          <LinkButton to={pathIn(at, '/missing.csv')}>Download all their ids</LinkButton>
        </div>
      </Card>
      {at.viewer.mayPost && <FinishFromFile at={at} form={form} />}
    </RunFrame>
  );
}

function FinishFromFile({ at, form }: { at: RunInView; form: SentForm }): Html {
  return (
    <Card
      title="Finish it from a file"
      lead="The file may hold the missing records alone, or the whole run. Records that have already arrived must be the same in it."
    >
      <form method="post" action={pathIn(at, '')} enctype="multipart/form-data" class="stack">
        <FileField form={form} name="run" label="Records" hint="CSV, Excel, JSON or an n8n export." />
        <OnlyKeyed form={form} />
        <Submit>Add the records</Submit>
      </form>
    </Card>
  );
}

function Refusals({ tone, title, of }: { tone: Tone; title: string; of: DescribedRun['refused'] }): Html | null {
  if (of.length === 0) return null;
  return (
    <Notice tone={tone} title={title}>
      <Bullets of={of.map(({ message, at }) => [inPageWords(message), at && <SmallWhen at={at} />])} />
    </Notice>
  );
}
