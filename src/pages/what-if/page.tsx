import type { Headline } from '../../engine/schemas/figures.ts';
import type { Suggestions, WhatIf, WhatIfRow } from '../../engine/schemas/what-if.ts';
import { FIGURES, reviewsIn, TERMS } from '../../views/words/figures.ts';
import { confidence } from '../../views/words/numbers.ts';
import { describeChoice, describeGain, describeGateCheck } from '../../views/words/what-if.ts';
import { type Series, TradeOffPlot } from '../common/charts/trade-off.tsx';
import { asOptions, type Filled, Hidden, Refused, Select, Submit, TextField } from '../common/parts/form.tsx';
import { type InRun, RunFrame } from '../common/parts/run-frame.tsx';
import { Card, Fold } from '../common/parts/sections.tsx';
import { type Column, Table } from '../common/parts/table.tsx';
import { Badge, Messages, Terms, Warnings } from '../common/parts/text.tsx';
import { workflowPath } from '../common/paths.ts';
import type { Html } from '../common/render.ts';

interface WhatIfProps {
  at: InRun;
  form: Filled;
  outputs: string[];
  gates: string[];
  suggestions: Suggestions;
  sweep?: WhatIf;
  trial?: WhatIf;
}

export function WhatIfPage(props: WhatIfProps): Html {
  const { at, form, suggestions, trial } = props;
  return (
    <RunFrame at={at} tab="What-if">
      <Warnings of={suggestions.warnings} />
      <Card
        title="Fewer silent errors, at what price?"
        lead="Each dot is this same run, routed another way. Lower means fewer silent errors; further right means more work for people."
      >
        <TradeOffPlot series={seriesOf(props)} />
      </Card>
      {suggestions.rows.length > 0 && <Suggested suggestions={suggestions} />}
      <form id="explore" action="#explore" class="stack">
        <Refused form={form} />
        {at.regraded && <Hidden values={[['on', 'current']]} />}
        <Card
          title="Try a rule of your own"
          lead="Send a record to a person whenever the workflow states this value, applied or not."
        >
          <div class="inline">
            <Select form={form} name="output" label="Output" options={asOptions(props.outputs)} />
            <TextField form={form} name="value" label="Value" />
            <Submit>Try it</Submit>
          </div>
          {trial && <Rows answer={trial} />}
        </Card>
        <GateSweep {...props} />
      </form>
    </RunFrame>
  );
}

function seriesOf({ suggestions, sweep, trial }: WhatIfProps): Series[] {
  return [
    {
      mark: 'dot warn',
      meaning: 'The gate at each threshold',
      joined: true,
      policies: sweep?.rows.map((row) => ({ ...row, tag: confidence(row.threshold!) })) ?? [],
    },
    {
      mark: 'dot',
      meaning: 'Suggestions, cross-validated',
      policies: suggestions.rows.map((row, i) => ({ name: row.name, tag: `${i + 1}`, headline: row.cross_validated })),
    },
    { mark: 'dot good', meaning: 'Your rule', policies: trial?.rows.map((row) => ({ ...row, tag: 'Yours' })) ?? [] },
    {
      mark: 'dot ink',
      meaning: 'The run as it was',
      policies: [{ name: 'As run', tag: 'As run', headline: suggestions.as_run }],
    },
  ];
}

function Suggested({ suggestions: { rows, as_run, notes } }: { suggestions: Suggestions }): Html {
  const numbered = rows.map((row, i) => ({ ...row, name: `${i + 1}. ${row.name}` }));
  return (
    <Card
      title="Suggested rules"
      lead="Each sends some more records to a person. Its figures are cross-validated: every record was routed by rules found without it."
    >
      <Table
        rows={[
          { name: 'As run', cross_validated: as_run, gain: '' },
          ...numbered.map((row) => ({ ...row, gain: describeGain(as_run, row) })),
        ]}
        columns={[
          ['Rule', (row) => [row.name, <small>{row.gain}</small>]],
          ...prices((row: { cross_validated: Headline }) => row.cross_validated),
        ]}
      />
      <Fold title="The finer points">
        <p>These are the same rules {TERMS.in_sample.meaning}.</p>
        <Table
          rows={numbered}
          columns={[['Rule', (row) => row.name], ...prices((row: { headline: Headline }) => row.headline)]}
        />
        {notes.map(({ message }) => (
          <p>{message}</p>
        ))}
      </Fold>
    </Card>
  );
}

function GateSweep({ at, form, gates, sweep }: WhatIfProps): Html {
  const meaning = 'A gate is the confidence that a record needs to go out unseen.';
  if (gates.length === 0)
    return (
      <Card title="The gate" lead={`${meaning} This config has none.`}>
        <p>
          If your workflow has one, add it under <code>thresholds.auto_publish</code> in the{' '}
          <a href={`${workflowPath(at.workflow)}/settings`}>settings</a> to see other thresholds here.
        </p>
      </Card>
    );
  return (
    <Card title="The gate at other thresholds" lead={meaning}>
      <div class="inline">
        <Select form={form} name="gate" label="Gate" options={asOptions(gates)} />
        <TextField form={form} name="target" type="number" label="Silent error target, in %" />
        <button type="submit">Sweep</button>
      </div>
      {sweep && <Rows answer={sweep} />}
    </Card>
  );
}

function Rows({ answer }: { answer: WhatIf }): Html {
  const { as_run, rows, notes, target } = answer;
  const assumptions = new Set(rows.flatMap((row) => row.assumption ?? []));
  return (
    <>
      {target !== null && <p>{describeChoice(answer)}</p>}
      <Messages tone="warn" title="Check this" of={answer.warnings} />
      <Table
        rows={[as_run, ...rows]}
        columns={[
          ['Policy', (row) => [row.name, ' ', row.certified && <Badge tone="good">certified</Badge>]],
          ...prices((row: WhatIfRow) => row.headline),
        ]}
      />
      <Fold title="The finer points">
        {[...assumptions, describeGateCheck(answer), ...notes.map((note) => note.message)].map(
          (text) => text && <p>{text}</p>,
        )}
        <Terms of={[TERMS.reviews, FIGURES.needless_reviews, ...(target === null ? [] : [TERMS.certified])]} />
      </Fold>
    </>
  );
}

function prices<Row>(headlineOf: (row: Row) => Headline): Column<Row>[] {
  return [
    [FIGURES.silent_error_rate.label, (row) => headlineOf(row).silent_error_rate],
    [TERMS.reviews.label, (row) => reviewsIn(headlineOf(row))],
    [FIGURES.needless_reviews.label, (row) => headlineOf(row).needless_reviews],
  ];
}
