import type { Suggestions, WhatIf } from '../../engine/schemas/what-if.ts';
import { fold } from '../../views/document/blocks.ts';
import { messageList } from '../../views/sections.ts';
import { policyBlocks, suggestionsDocument } from '../../views/what-if.ts';
import { confidence } from '../../views/words/numbers.ts';
import { type Series, TradeOffPlot } from '../common/charts/trade-off.tsx';
import { Blocks } from '../common/parts/blocks.tsx';
import { asOptions, type Filled, Hidden, Refused, Select, Submit, TextField } from '../common/parts/form.tsx';
import { addressesFrom, type InRun, RunFrame } from '../common/parts/run-frame.tsx';
import { Card } from '../common/parts/sections.tsx';
import { Messages } from '../common/parts/text.tsx';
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
      <Blocks
        of={suggestionsDocument(suggestions).blocks}
        charts={{ 'trade-off': <TradeOffPlot series={seriesOf(props)} /> }}
      />
      <form id="explore" action="#explore" class="stack">
        <Refused form={form} />
        {at.on && <Hidden values={[['on', at.on]]} />}
        <Card
          title="Try a rule of your own"
          lead="Send a record to a person whenever the workflow states this value, applied or not."
        >
          <div class="inline">
            <Select form={form} name="output" label="Output" options={asOptions(props.outputs)} />
            <TextField form={form} name="value" label="Value" />
            <Submit>Try it</Submit>
          </div>
          {trial && <Rows at={at} answer={trial} />}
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

function GateSweep({ at, form, gates, sweep }: WhatIfProps): Html {
  const meaning = 'A gate is the confidence that a record needs to go out unseen.';
  if (gates.length === 0)
    return (
      <Card title="The gate" lead={`${meaning} This config has none.`}>
        <p>
          If your workflow has one, add it in the <a href={`${workflowPath(at.workflow)}/settings`}>settings</a> to see
          other thresholds here.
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
      {sweep && <Rows at={at} answer={sweep} />}
    </Card>
  );
}

function Rows({ at, answer }: { at: InRun; answer: WhatIf }): Html {
  return (
    <>
      <Messages tone="warn" title="Check this" of={answer.warnings} />
      <Blocks of={policyBlocks(answer)} addresses={addressesFrom(at)} />
      <Blocks of={fold('How far to trust this', messageList(answer.notes))} />
    </>
  );
}
