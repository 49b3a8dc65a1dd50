import type { SafeThreshold } from '../../engine/schemas/threshold.ts';
import type { Suggestions, WhatIf } from '../../engine/schemas/what-if.ts';
import { suggestionsBlocks } from '../../views/suggestions.ts';
import { thresholdBlocks } from '../../views/threshold.ts';
import { tuningLegend } from '../../views/what-if.ts';
import { confidence } from '../../views/words/numbers.ts';
import type { Attempt } from '../common/forms.ts';
import { inPageWords } from '../common/page-words.ts';
import { Blocks } from '../common/parts/blocks.tsx';
import { asOptions, Hidden, type Option, Select, Submit, TextField } from '../common/parts/form.tsx';
import { RefusalNotice } from '../common/parts/refusal.tsx';
import { pathIn, RunFrame, type RunInView } from '../common/parts/run-frame.tsx';
import { Card, LinkButton } from '../common/parts/sections.tsx';
import { Messages } from '../common/parts/text.tsx';
import type { Html } from '../common/render.ts';
import type { ListedRun } from '../common/run-options.ts';
import { PolicyBuilder, type Trial } from './builder.tsx';
import type { RunChoices } from './choices.ts';
import { type Series, TradeOffPlot } from './plot.tsx';
import { fieldsOfRules, ruleOf } from './policy-form.ts';
import { PolicyTable } from './policy-table.tsx';

interface WhatIfProps {
  at: RunInView;
  values: URLSearchParams;
  choices: RunChoices;
  runs: ListedRun[];
  threshold: Attempt<SafeThreshold>;
  suggestions: Attempt<Suggestions>;
  trial: Attempt<Trial>;
  sweep: Attempt<WhatIf>;
}

const THRESHOLD_FIELDS = ['target', 'output'];

export function WhatIfPage(props: WhatIfProps): Html {
  const { at, values } = props;
  // Each form carries what the others hold, so that sending one leaves the rest of the page as it was.
  const carry = (isOwn: (name: string) => boolean): Html => (
    <Hidden values={[...values].filter(([name, text]) => text && !isOwn(name))} />
  );
  const here = (other: RunInView): string => pathIn(other, '/what-if', Object.fromEntries(values));
  return (
    <RunFrame at={at} tab="What-if" here={here}>
      <form id="threshold" action="#threshold">
        {carry((name) => THRESHOLD_FIELDS.includes(name))}
        <ThresholdSearch {...props} />
      </form>
      <Suggested {...props} />
      <form id="policy" action="#policy">
        {carry((name) => ![...THRESHOLD_FIELDS, 'sweep', 'on'].includes(name))}
        <PolicyBuilder {...props} />
      </form>
      <form id="sweeps" action="#sweeps">
        {carry((name) => name === 'sweep')}
        <Sweeps {...props} />
      </form>
      <Blocks of={tuningLegend()} />
    </RunFrame>
  );
}

function ThresholdSearch({ at, values, choices, threshold: { answer, refusal } }: WhatIfProps): Html {
  const title = 'Which threshold is safe?';
  if (choices.searchable.length === 0)
    return (
      <Card
        title={title}
        lead="This run gives no confidences. Have the workflow send one with each answer, and this page can find a threshold."
      />
    );
  const form = { values, refusal };
  return (
    <Card
      title={title}
      lead="Say how many silent errors you can accept. Unseen finds the confidence that lets the most records out within that."
    >
      <RefusalNotice form={form} />
      <div class="inline">
        <TextField form={form} name="target" type="number" label="Highest silent error rate, in %" required />
        {choices.searchable.length > 1 && (
          <Select form={form} name="output" label="Confidence of" options={asOptions(choices.searchable)} />
        )}
        <Submit>Find the threshold</Submit>
      </div>
      {answer && <Messages tone="warn" title="Check this" of={answer.warnings} />}
      {answer && <Blocks of={thresholdBlocks(answer)} />}
      {answer?.headline && (
        <p>
          <a href={builderPath(at, values, fieldsOfThreshold(answer, choices))}>Try this threshold on another run</a>
        </p>
      )}
    </Card>
  );
}

function fieldsOfThreshold({ output, threshold }: SafeThreshold, { gates }: RunChoices): Record<string, string> {
  if (gates.some((gate) => gate.output === output)) return { [`gate.${output}`]: String(threshold) };
  return fieldsOfRules([ruleOf({ output, applied: true, confidence_below: threshold! })]);
}

function builderPath(at: RunInView, values: URLSearchParams, policy: Record<string, string>): string {
  const kept = [...THRESHOLD_FIELDS, 'sweep'].map((name) => [name, values.get(name)]);
  return `${pathIn(at, '/what-if', { ...Object.fromEntries(kept), ...policy })}#policy`;
}

function Suggested(props: WhatIfProps): Html {
  const { at, values } = props;
  const { answer, refusal } = props.suggestions;
  if (!answer) return <Card title="No rules are suggested" lead={refusal && inPageWords(refusal.message)} />;
  const starts = answer.rows.length > 0 && (
    <div class="actions">
      {answer.rows.map(({ policy }, i) => (
        <LinkButton to={builderPath(at, values, fieldsOfRules(policy.hold_if!.map(ruleOf)))}>
          Start from rule {i + 1}
        </LinkButton>
      ))}
    </div>
  );
  return (
    <Blocks
      of={suggestionsBlocks(answer)}
      charts={{ 'trade-off': <TradeOffPlot series={seriesOf(answer, props)} />, starts }}
    />
  );
}

function seriesOf(suggestions: Suggestions, { values, sweep, trial, threshold }: WhatIfProps): Series[] {
  const safe = threshold.answer?.headline;
  return [
    {
      mark: 'dot warn',
      meaning: `The ${values.get('sweep') === 'floor' ? 'floor' : 'gate'} at each threshold`,
      joined: true,
      policies: sweep.answer?.rows.map((row) => ({ ...row, tag: confidence(row.threshold!) })) ?? [],
    },
    {
      mark: 'dot',
      meaning: 'Suggestions, cross-validated',
      policies: suggestions.rows.map((row, i) => ({ name: row.name, tag: `${i + 1}`, headline: row.cross_validated })),
    },
    {
      mark: 'dot good',
      meaning: 'What you asked for',
      policies: [
        ...(safe ? [{ name: 'The safe threshold', tag: 'Safe', headline: safe }] : []),
        ...(trial.answer?.table.rows.map((row) => ({ ...row, tag: 'Yours' })) ?? []),
      ],
    },
    {
      mark: 'dot ink',
      meaning: 'The run as it was',
      policies: [{ name: 'As run', tag: 'As run', headline: suggestions.as_run }],
    },
  ];
}

function Sweeps({ at, values, choices: { gates, floor }, sweep: { answer, refusal } }: WhatIfProps): Html | null {
  const options: Option[] = [
    ...gates.map(({ output }): Option => [`gate/${output}`, `The gate on ${output}`]),
    ...(floor ? [['floor', 'The floor'] as const] : []),
  ];
  if (options.length === 0) return null;
  return (
    <Card title="A range of thresholds" lead="What each setting would have gained and cost on this run.">
      <RefusalNotice form={{ refusal }} />
      {(options.length > 1 || !answer) && (
        <div class="inline">
          <Select form={{ values }} name="sweep" label="Setting" options={options} />
          <button type="submit">Show the range</button>
        </div>
      )}
      {answer && <PolicyTable at={at} answer={answer} />}
    </Card>
  );
}
