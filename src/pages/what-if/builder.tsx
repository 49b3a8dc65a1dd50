import type { Policy, WhatIf } from '../../engine/schemas/what-if.ts';
import { ANY_OUTPUT } from '../../engine/what-if/condition.ts';
import { LIMITS } from '../../limits.ts';
import type { Attempt } from '../common/forms.ts';
import { Copyable } from '../common/parts/copyable.tsx';
import { Field, type Option, Select, type SentForm, Submit, TextField } from '../common/parts/form.tsx';
import { RefusalNotice } from '../common/parts/refusal.tsx';
import { pathIn, type RunInView } from '../common/parts/run-frame.tsx';
import { Card, Fold } from '../common/parts/sections.tsx';
import { runPath } from '../common/paths.ts';
import { type Html, verbatim } from '../common/render.ts';
import { describeListedRun, type ListedRun } from '../common/run-options.ts';
import type { RunChoices } from './choices.ts';
import { fieldsOfRules, REMOVE, type Rule, ruleField, rulesIn } from './policy-form.ts';
import { PolicyTable } from './policy-table.tsx';

export interface Trial {
  policy: Policy;
  table: WhatIf;
  rulesInWords: string | undefined;
}

interface BuilderProps {
  at: RunInView;
  values: URLSearchParams;
  choices: RunChoices;
  runs: ListedRun[];
  trial: Attempt<Trial>;
}

const JOINS: Option[] = [
  ['or', 'Or if'],
  ['and', 'And also'],
];

const REMOVAL: Option = [REMOVE, 'Remove this rule'];
const STATES: Option[] = [
  ['applied', 'Applied'],
  ['set_aside', 'Set aside'],
];

export function PolicyBuilder({ at, values, choices, runs, trial }: BuilderProps): Html {
  const rules = rulesIn(values);
  const others = [...values].filter(([name]) => !name.startsWith('rule.'));
  const form = {
    values: new URLSearchParams([...others, ...Object.entries(fieldsOfRules(rules)), ['run', at.run.name]]),
  };
  const rows = Math.min(rules.length + 1, LIMITS.conditions);
  return (
    <Card
      title="Build a policy of your own"
      lead="Say which records should go to a person instead of going out. Each time you try it, there is room for one more rule."
    >
      <RefusalNotice form={trial} />
      {Array.from({ length: rows }, (_, row) => (
        <RuleRow form={form} row={row} choices={choices} />
      ))}
      <datalist id="stated-values">
        {choices.values.map((value) => (
          <option value={verbatim(value)} />
        ))}
      </datalist>
      <Thresholds form={form} choices={choices} />
      <div class="inline">
        <Select
          form={form}
          name="run"
          label="Try it on"
          options={runs.map((run) => [run.name, describeListedRun(run, at.baseline)])}
        />
        <Submit>Try it</Submit>
        {(trial.answer || trial.refusal) && <a href={`${pathIn(at, '/what-if')}#policy`}>Start again</a>}
      </div>
      {trial.answer && <Result at={at} values={values} trial={trial.answer} />}
    </Card>
  );
}

interface RuleProps {
  form: SentForm;
  row: number;
  choices: RunChoices;
}

function RuleRow({ form, row, choices }: RuleProps): Html {
  const chosen = form.values.get(ruleField(row, 'subject'));
  const isFilled = row < rulesIn(form.values).length;
  const control = (part: keyof Rule, label: string) => ({ form, name: ruleField(row, part), label });
  const value = control('value', 'With the value');
  return (
    <fieldset class="gap">
      <legend>Rule {row + 1}</legend>
      <div class="inline">
        {row > 0 && <Select {...control('join', 'Joined by')} options={JOINS} />}
        <Select
          {...control('subject', 'Look at')}
          options={[...subjectsOf(choices, chosen), ...(isFilled ? [REMOVAL] : [])]}
          none={isFilled ? 'Choose' : 'No rule'}
        />
        <Field {...value}>
          <input
            id={value.name}
            name={value.name}
            list="stated-values"
            placeholder="Any"
            value={verbatim(form.values.get(value.name) ?? '')}
          />
        </Field>
        <Select {...control('state', 'That was')} options={STATES} none="Applied or not" />
        <TextField {...control('least', 'At least')} type="number" />
        <TextField {...control('under', 'Under')} type="number" />
      </div>
      {row === 0 && (
        <small>
          For an output, "At least" and "Under" are confidences from 0 to 1. For a field, they are limits on its number.
        </small>
      )}
    </fieldset>
  );
}

/** A policy that was built on another run may look at something that this run lacks, so that stays on offer. */
function subjectsOf({ outputs, fields }: RunChoices, chosen: string | null): Option[] {
  const options: Option[] = [
    ...outputs.map((name): Option => [`output/${name}`, name]),
    ...(outputs.length > 1 ? [[`output/${ANY_OUTPUT}`, 'Any output'] as const] : []),
    ...fields.map((name): Option => [`field/${name}`, `The field ${name}`]),
  ];
  return chosen && !options.some(([value]) => value === chosen)
    ? [...options, [chosen, chosen.replace(/^\w+\//, '')]]
    : options;
}

function Thresholds({ form, choices: { gates, floor } }: { form: SentForm; choices: RunChoices }): Html | null {
  if (gates.length === 0 && !floor) return null;
  const line = (name: string, label: string): Html => <TextField form={form} type="number" name={name} label={label} />;
  return (
    <fieldset class="gap">
      <legend>Thresholds</legend>
      <div class="inline">
        {gates.map(({ output, threshold }) => [
          line(
            `gate.${output}`,
            `Gate on ${output} (now ${typeof threshold === 'number' ? threshold : "each record's own"})`,
          ),
          typeof threshold === 'string' && line(`cap.${output}`, `Highest gate on ${output}`),
        ])}
        {floor && line('floor', `Floor (now ${floor.configured ?? 'none'})`)}
      </div>
      <small>
        Leave one blank to keep it.
        {gates.length > 0 && ' A gate is the confidence that a record needs to go out.'}
        {floor && ' The floor is the confidence under which a tag is set aside.'}
      </small>
    </fieldset>
  );
}

function Result({ at, values, trial }: Pick<BuilderProps, 'at' | 'values'> & { trial: Trial }): Html {
  const { policy, table, rulesInWords } = trial;
  return (
    <>
      <h3>On run {table.run}</h3>
      {rulesInWords && <p>{rulesInWords}.</p>}
      <PolicyTable at={at} answer={table} />
      {table.rows.some((row) => row.needs_replay_count > 0) && (
        <a href={`${runPath(at.workflow, at.run.name)}/replay.csv?${values}`}>Download the ids that need a replay</a>
      )}
      <Fold title="The same policy for the API">
        <Copyable label="Post this to the run's what-if" text={JSON.stringify({ policies: [policy] }, null, 2)} />
      </Fold>
    </>
  );
}
