import type { Gap } from '../../engine/schemas/rulings.ts';
import { percent, plural } from '../../engine/words.ts';
import type { GapPage } from '../../services/keys/key-gaps.ts';
import { cursorAt } from '../../services/paging.ts';
import { leftOutNotice } from '../../views/variance.ts';
import { PAGE_ROWS } from '../common/paging.ts';
import { Blocks } from '../common/parts/blocks.tsx';
import {
  Choices,
  Hidden,
  type Option,
  RefusalNotice,
  Select,
  type SentForm,
  TextField,
} from '../common/parts/form.tsx';
import { NoRuns } from '../common/parts/no-runs.tsx';
import { Card, Empty, Fold, type PageLinks, Pager } from '../common/parts/sections.tsx';
import { Badge } from '../common/parts/text.tsx';
import { InputText, ValueText } from '../common/parts/values.tsx';
import { WorkflowFrame, type WorkflowInView } from '../common/parts/workflow-frame.tsx';
import type { Html } from '../common/render.ts';
import { keyPath, keyRecordPath } from '../key/address.ts';
import { controlsOf, countChoices } from './choices.ts';

interface GapList extends GapPage {
  first: number;
  elsewhere: [string, string][];
  links: PageLinks;
}

interface KeyGapsProps {
  at: WorkflowInView;
  sources: Option[];
  form: SentForm;
  list?: GapList;
}

type ListProps = Required<Omit<KeyGapsProps, 'sources'>>;

const WORDING = {
  add: { says: 'The runs also state', accept: 'Add it to the key' },
  remove: { says: 'The runs do not state', accept: 'Remove it from the key' },
  set: { says: 'The runs say', accept: 'Correct the key' },
};
const RULED_EARLIER = { add: 'added once, and lost since', reject: 'rejected', pending: 'someone was not sure' };

export function KeyGapsPage({ at, sources, form, list }: KeyGapsProps): Html {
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
      <RefusalNotice form={form} />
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
  const { data, first, total, key, elsewhere } = list;
  const carried = { in: form.values.get('in') ?? '', based_on: key, cursor: cursorAt(first) };
  return (
    <form method="post" class="stack">
      <Hidden values={[...Object.entries(carried), ...elsewhere]} />
      <p class="muted">
        Gaps {first + 1} to {first + data.length} of {total}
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
function Buttons({ list: { first, next_cursor: next, elsewhere } }: Pick<ListProps, 'list'>): Html {
  const made = countChoices(elsewhere);
  const turns = { 'Previous page': first > 0 && cursorAt(Math.max(0, first - PAGE_ROWS)), 'Next page': next };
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
