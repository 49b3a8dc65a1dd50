import type { Gap } from '../../engine/schemas/rulings.ts';
import { percent, plural } from '../../engine/words.ts';
import type { RequestContext } from '../../routes/env.ts';
import { contextOf } from '../../routes/middleware/access.ts';
import { cursorAt } from '../../services/paging.ts';
import { leftOutNotice } from '../../views/variance.ts';
import { withDefaults } from '../common/fields.ts';
import { attempt } from '../common/forms.ts';
import { PAGE_ROWS } from '../common/paging.ts';
import { Blocks } from '../common/parts/blocks.tsx';
import { Choices, Hidden, Select, type SentForm, TextField } from '../common/parts/form.tsx';
import { NoRuns } from '../common/parts/no-runs.tsx';
import { RefusalNotice } from '../common/parts/refusal.tsx';
import { Card, Empty, Fold, Pager } from '../common/parts/sections.tsx';
import { Badge } from '../common/parts/text.tsx';
import { InputText, ValueText } from '../common/parts/values.tsx';
import { WorkflowFrame, type WorkflowInView } from '../common/parts/workflow-frame.tsx';
import { workflowInView } from '../common/place.ts';
import type { Html } from '../common/render.ts';
import { listGradedRuns, versionAndRunOptions } from '../common/run-options.ts';
import { keyPath, keyRecordPath } from '../key/address.ts';
import { controlsOf, countChoices } from './choices.ts';
import { type GapList, listGaps } from './list.ts';

interface ListProps {
  at: WorkflowInView;
  form: SentForm;
  list: GapList;
}

const WORDING = {
  add: { says: 'The runs also state', accept: 'Add it to the key' },
  remove: { says: 'The runs do not state', accept: 'Remove it from the key' },
  set: { says: 'The runs say', accept: 'Correct the key' },
};
const RULED_EARLIER = { add: 'added once, and lost since', reject: 'rejected', pending: 'someone was not sure' };

export async function keyGapsPage(c: RequestContext, sent: SentForm): Promise<Html> {
  const at = workflowInView(c);
  const runs = (await listGradedRuns(contextOf(c))).filter((run) => run.flaw !== 'discarded');
  const sources = versionAndRunOptions(runs, at.baseline);
  const source = sent.values.get('in') ?? c.req.query('in') ?? sources[0]?.[0];
  const form = withDefaults(sent, { in: source });
  const { answer: list, refusal } = await attempt(() => (source ? listGaps(c, source, sent) : undefined));
  return (
    <WorkflowFrame at={at} tab="Key gaps">
      <p class="lead">
        A key can be wrong too. These are answers that the workflow gives against the key: first those that every run
        gives, then the most confident. Read the input, and say who is right.{' '}
        <a href={keyPath(at, '/rulings')}>See all rulings</a>
      </p>
      {sources.length === 0 ? (
        <NoRuns at={at} />
      ) : (
        <form class="inline">
          <Select form={form} name="in" label="Look in" options={sources} />
          <button type="submit">Show</button>
        </form>
      )}
      <RefusalNotice form={{ refusal: sent.refusal ?? refusal }} />
      <Blocks of={leftOutNotice(list?.left_out ?? [])} />
      {list?.total === 0 && (
        <Empty title="Nothing to rule on">
          These runs give no answer that the key could take in place of its own, except those that were rejected.
        </Empty>
      )}
      {list && list.total > 0 && <Gaps at={at} form={form} list={list} />}
    </WorkflowFrame>
  );
}

function Gaps({ at, form, list }: ListProps): Html {
  const { data, skipped, total, key, onOtherPages } = list;
  const carried = { in: form.values.get('in') ?? '', based_on: key, cursor: cursorAt(skipped) };
  return (
    <form method="post" class="stack">
      <Hidden values={[...Object.entries(carried), ...onOtherPages]} />
      <p class="muted">
        Gaps {skipped + 1} to {skipped + data.length} of {total}
      </p>
      {[...Map.groupBy(data, (gap) => gap.id)].map(([id, gaps]) => (
        <Card title={id}>
          <div class="columns">
            <div class="stack">
              <InputText of={gaps[0]!.input} />
              <a href={keyRecordPath(at, id, key)} target="_blank" rel="noopener">
                {gaps[0]!.input_url ? 'Read the whole input' : 'Open the record'}, in a new tab
              </a>
            </div>
            <div class="stack">
              {gaps.map((gap) => (
                <OneGap gap={gap} form={form} mayRule={at.viewer.mayEdit} />
              ))}
            </div>
          </div>
        </Card>
      ))}
      {at.viewer.mayEdit ? <Buttons list={list} /> : <Pager {...list.links} />}
    </form>
  );
}

/** Turning a page sends the form, so that the choices made so far come along. */
function Buttons({ list: { skipped, next_cursor: next, onOtherPages } }: Pick<ListProps, 'list'>): Html {
  const made = countChoices(onOtherPages);
  const turns = { 'Previous page': skipped > 0 && cursorAt(Math.max(0, skipped - PAGE_ROWS)), 'Next page': next };
  return (
    <div class="sticky actions">
      <button type="submit" class="primary">
        Record the rulings
      </button>
      {Object.entries(turns).map(
        ([label, cursor]) =>
          cursor && (
            <button type="submit" name="turn_to" value={cursor}>
              {label}
            </button>
          ),
      )}
      {made > 0 && <span class="muted">{plural(made, 'choice')} on other pages, not yet recorded</span>}
    </div>
  );
}

function OneGap({ gap, form, mayRule }: { gap: Gap; form: SentForm; mayRule: boolean }): Html {
  const { says, accept } = WORDING[gap.accept.ruling];
  const { choice, note } = controlsOf(gap);
  const options = [
    ['accept', accept],
    ['reject', 'The key is right'],
    ['pending', 'Not sure'],
    ['', 'Skip'],
  ] as const;
  return (
    <div class="gap">
      <h3>{gap.output}</h3>
      <p>
        <small>The key says</small> <ValueText of={gap.expected} />
      </p>
      <p>
        <small>{says}</small> <ValueText of={gap.accept.value} tone="bad" />
      </p>
      <span class="badges">
        <Badge tone={gap.every_run && gap.stated_in > 1 ? 'info' : 'plain'}>
          in {gap.every_run && gap.stated_in > 1 ? `all ${gap.stated_in} runs` : plural(gap.stated_in, 'run')}
        </Badge>
        {gap.confidence !== null && <Badge>{percent(gap.confidence)} confident</Badge>}
        {gap.applied_in === 0 && <Badge>set aside</Badge>}
        {gap.clears_silent_error && <Badge tone="warn">behind a silent error</Badge>}
        {gap.ruling && <Badge>{RULED_EARLIER[gap.ruling]}</Badge>}
      </span>
      {mayRule && (
        <>
          <Choices form={form} type="radio" name={choice} label="Who is right?" options={options} />
          <Fold title="Add a note" open={Boolean(form.values.get(note))}>
            <TextField form={form} name={note} label="Why" />
          </Fold>
        </>
      )}
    </div>
  );
}
