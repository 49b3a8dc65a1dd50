import { plural } from '../../engine/words.ts';
import type { Run } from '../../services/schemas/runs.ts';
import type { Tone } from '../../views/document/inline.ts';
import { inPageWords } from '../common/page-words.ts';
import { FileField } from '../common/parts/file-field.tsx';
import { RefusalNotice, type SentForm, Submit } from '../common/parts/form.tsx';
import { pathIn, RunFrame, type RunInView } from '../common/parts/run-frame.tsx';
import { Card, Notice, type PageLinks, Pager } from '../common/parts/sections.tsx';
import { When } from '../common/parts/text.tsx';
import type { Html } from '../common/render.ts';
import { OnlyKeyed } from '../upload/only-keyed.tsx';

interface CollectingProps {
  at: RunInView;
  form: SentForm;
  /** One page of the ids that have not arrived. */
  missing: string[];
  pages: PageLinks;
}

export function CollectingPage({ at, form, missing, pages }: CollectingProps): Html {
  const { received, expected, refused } = at.run;
  return (
    <RunFrame at={at} tab="Report">
      <RefusalNotice form={form} />
      <Card title={`${received} of ${expected} records have arrived`} lead="The run is graded when the last one does.">
        <progress value={received} max={expected} aria-label="Records that have arrived" />
        <div class="actions">
          <a class="button" href={pathIn(at, '')}>
            Check again
          </a>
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
        <p>{missing.join(', ')}</p>
        <Pager {...pages} />
        <div class="actions">
          <a class="button" href={pathIn(at, '/missing.csv')}>
            Download all their ids
          </a>
        </div>
      </Card>
      {at.viewer.mayPost && (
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
      )}
    </RunFrame>
  );
}

function Refusals({ tone, title, of }: { tone: Tone; title: string; of: Run['refused'] }): Html | null {
  if (of.length === 0) return null;
  return (
    <Notice tone={tone} title={title}>
      <ul>
        {of.map(({ message, at }) => (
          <li>
            {inPageWords(message)}
            {at && (
              <small>
                <When at={at} />
              </small>
            )}
          </li>
        ))}
      </ul>
    </Notice>
  );
}
