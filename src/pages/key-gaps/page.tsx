import type { Gap } from '../../engine/schemas/rulings.ts';
import type { LeftOut } from '../../engine/schemas/variance.ts';
import { plural } from '../../engine/words.ts';
import { leftOutNotice } from '../../views/variance.ts';
import { Blocks } from '../common/parts/blocks.tsx';
import {
  Choices,
  type Filled,
  Hidden,
  type Option,
  Refused,
  Select,
  Submit,
  TextField,
} from '../common/parts/form.tsx';
import { NoRuns } from '../common/parts/no-runs.tsx';
import { Card, Empty, Fold, type PageLinks, Pager } from '../common/parts/sections.tsx';
import { Table } from '../common/parts/table.tsx';
import { Badge, WhoAndWhen } from '../common/parts/text.tsx';
import { type InWorkflow, WorkflowFrame } from '../common/parts/workflow-frame.tsx';
import type { Html } from '../common/render.ts';

type Subject = Pick<Gap, 'id' | 'output' | 'value'>;

export interface PastRuling extends Subject {
  ruling: 'add' | 'reject' | 'pending';
  note: string | null;
  created_at: string;
  created_by: string;
}

interface KeyGapsProps {
  at: InWorkflow;
  /** The versions and runs that can be searched for gaps. */
  sources: Option[];
  gaps?: Gap[];
  leftOut?: LeftOut[];
  rulings: PastRuling[];
  form: Filled;
  pages: PageLinks;
}

const DECISIONS = [
  ['add', 'Add to the key'],
  ['reject', 'Reject'],
  ['pending', 'Not sure'],
  ['', 'Skip'],
] as const;
const DECIDED = { add: 'added', reject: 'rejected', pending: 'not sure' };
const LONGEST_INPUT = 5000;

export function KeyGapsPage({ at, sources, gaps, leftOut = [], rulings, form, pages }: KeyGapsProps): Html {
  return (
    <WorkflowFrame at={at} tab="Key gaps">
      <p class="lead">
        A key can be wrong too. These are values that the workflow stated and the key lacks. Read the input, and rule on
        each: adding a value freezes a new version of the key.
      </p>
      {sources.length === 0 ? (
        <NoRuns at={at} />
      ) : (
        <form class="inline">
          <Select form={form} name="in" label="Look in" options={sources} />
          <button type="submit">Show</button>
        </form>
      )}
      <Refused form={form} />
      <Blocks of={leftOutNotice(leftOut)} />
      {gaps?.length === 0 && (
        <Empty title="Nothing to rule on">
          <p>Every value stated here is in the key, or has been ruled on.</p>
        </Empty>
      )}
      {gaps && gaps.length > 0 && <Gaps gaps={gaps} form={form} mayRule={at.viewer.mayEdit} />}
      <Pager {...pages} />
      {rulings.length > 0 && <Rulings rulings={rulings} mayRule={at.viewer.mayEdit} />}
    </WorkflowFrame>
  );
}

function Gaps({ gaps, form, mayRule }: { gaps: Gap[]; form: Filled; mayRule: boolean }): Html {
  return (
    <form method="post" class="stack">
      {[...new Set(gaps.map((gap) => gap.id))].map((id) => {
        const own = gaps.filter((gap) => gap.id === id);
        return (
          <Card title={id}>
            <div class="columns">
              <Input input={own[0]!.input} />
              <div class="stack">
                {own.map((gap) => (
                  <GapToRule gap={gap} form={form} mayRule={mayRule} />
                ))}
              </div>
            </div>
          </Card>
        );
      })}
      {mayRule && (
        <div class="sticky">
          <Submit>Record the rulings</Submit>
        </div>
      )}
    </form>
  );
}

function GapToRule({ gap, form, mayRule }: { gap: Gap; form: Filled; mayRule: boolean }): Html {
  const label = `${gap.output}: ${gap.value}`;
  const hint = `Stated in ${plural(gap.stated_in, 'run')}, applied in ${gap.applied_in}.`;
  return (
    <div class="gap">
      {mayRule ? (
        <Choices
          form={form}
          type="radio"
          name={`ruling:${nameOf(gap)}`}
          label={label}
          hint={hint}
          options={DECISIONS}
        />
      ) : (
        <h3>
          {label}
          <small>{hint}</small>
        </h3>
      )}
      <span class="badges">
        {gap.every_run && gap.stated_in > 1 && <Badge tone="info">in every run</Badge>}
        {gap.clears_silent_error && <Badge tone="warn">adding would clear a silent error</Badge>}
        {gap.ruling && <Badge>{gap.ruling === 'add' ? 'added once, and lost since' : DECIDED[gap.ruling]}</Badge>}
      </span>
      {mayRule && (
        <Fold title="Add a note" open={Boolean(form.values.get(`note:${nameOf(gap)}`))}>
          <TextField form={form} name={`note:${nameOf(gap)}`} label="Why" />
        </Fold>
      )}
    </div>
  );
}

function Input({ input }: { input: unknown }): Html {
  if (input === null || input === undefined)
    return <p class="muted">No input was frozen with this record. Name an input field in the config to see it here.</p>;
  const asText = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value, null, 2));
  const isFields = typeof input === 'object' && !Array.isArray(input);
  const text = isFields
    ? Object.entries(input)
        .map(([field, value]) => `${field}: ${asText(value)}`)
        .join('\n\n')
    : asText(input);
  return <p class="input">{text.length > LONGEST_INPUT ? `${text.slice(0, LONGEST_INPUT)}… (cut short)` : text}</p>;
}

/** Takes rulings newest first. Only the latest on a value stands, so only it can be taken back. */
function Rulings({ rulings, mayRule }: { rulings: PastRuling[]; mayRule: boolean }): Html {
  const standing = new Set(new Map(rulings.toReversed().map((ruling) => [nameOf(ruling), ruling])).values());
  const undo = (ruling: PastRuling): Html | undefined =>
    mayRule && standing.has(ruling) && ruling.ruling !== 'pending' ? (
      <form method="post">
        <Hidden values={[[`ruling:${nameOf(ruling)}`, ruling.ruling === 'add' ? 'reject' : 'pending']]} />
        <button type="submit">Take back</button>
      </form>
    ) : undefined;
  return (
    <Card title="Latest rulings">
      <Table
        rows={rulings}
        columns={[
          ['Record', ({ id }) => id],
          ['Value', ({ output, value, note }) => [`${output}: ${value}`, note && <small>{note}</small>]],
          ['Ruling', ({ ruling }) => <Badge tone={ruling === 'add' ? 'good' : 'plain'}>{DECIDED[ruling]}</Badge>],
          ['By', (ruling) => <WhoAndWhen of={ruling} />],
          ['Change', undo],
        ]}
      />
    </Card>
  );
}

/** A control's name says what it rules on, so a ruling cannot slip to another gap when the list has changed. */
function nameOf({ id, output, value }: Subject): string {
  return new URLSearchParams({ id, output, value }).toString();
}
