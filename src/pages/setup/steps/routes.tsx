import { Choices, type Filled, Hidden, type Option, Select, TextArea, TextField } from '../../common/parts/form.tsx';
import { Card, Fold } from '../../common/parts/sections.tsx';
import type { Html } from '../../common/render.ts';
import { StepFrame, type StepProps } from './frame.tsx';
import { MARKS_TITLE } from './marks.tsx';
import { withSpareRow } from './rows.ts';

export interface RouteSeen {
  name: string;
  inRun: number;
  inKey: number;
}

interface RoutesProps extends StepProps {
  routes: RouteSeen[];
  outputs: { run: string; type: string }[];
  hasGold: boolean;
}

const CLASSES: Option[] = [
  ['auto', 'Goes out unseen'],
  ['review', 'A person sees it'],
  ['block', 'Blocked'],
  ['exclude', 'Dropped as a duplicate'],
];
const EVIDENCE = [
  ['either', 'Its route or its values are wrong', 'The strictest, and the usual choice.'],
  ['gold_route', 'Its route is wrong', 'Wrong values only explain why.'],
  ['any_mismatch', 'Its values are wrong', "The key's route does not count."],
] as const;

/** Refusals whose remedy is a setting that the columns step has, and those whose setting the set-up lacks. */
const ABOUT_MARKS = new Set([
  'ambiguous_list',
  'bad_confidence',
  'confidence_as_text',
  'decimal_comma',
  'flag_as_text',
  'set_as_text',
]);
const ABOUT_VALUES = new Set(['number_spelling', 'placeholder_value', 'value_case']);

export function RoutesStep({ viewer, form, routes, outputs, hasGold }: RoutesProps): Html {
  const others = withSpareRow(form.values, 'routes.map', ['name']).slice(routes.length);
  return (
    <StepFrame viewer={viewer} form={form} step="routes" hint={hintFor(form)} more="Add another route">
      <Card
        title="What does each route mean?"
        lead="The silent error rate is measured on the routes that go out unseen, so check these with care."
      >
        {routes.map(({ name, inRun, inKey }, i) => (
          <div class="gap">
            <Hidden values={[[`routes.map.${i}.name`, name]]} />
            <Choices
              form={form}
              type="radio"
              name={`routes.map.${i}.goes`}
              label={name}
              hint={`${inRun} in the run${inKey ? `, ${inKey} in the key` : ''}`}
              options={CLASSES}
              required
            />
          </div>
        ))}
        <Fold title="Routes that are not in these files" open={others.length > 1}>
          {others.map((i) => (
            <div class="inline">
              <TextField form={form} name={`routes.map.${i}.name`} label="Route" />
              <Select form={form} name={`routes.map.${i}.goes`} label="Meaning" options={CLASSES} none="Choose…" />
            </div>
          ))}
        </Fold>
      </Card>
      {outputs.some((output) => output.type !== 'set') && <Labels form={form} outputs={outputs} />}
      <Card title="How strict?">
        {hasGold && outputs.length > 0 ? (
          <Choices
            form={form}
            type="radio"
            name="routes.wrong_when"
            label="A record needed a person when"
            options={EVIDENCE}
          />
        ) : (
          <Hidden values={[['routes.wrong_when', 'either']]} />
        )}
        <TextField
          form={form}
          name="routes.target"
          type="number"
          label="Highest silent error rate that you would release, in %"
          hint="Optional. With it, every run passes or fails a release check."
        />
      </Card>
    </StepFrame>
  );
}

function hintFor({ refusal }: Filled): string | undefined {
  if (!refusal?.problems) return undefined;
  if (ABOUT_MARKS.has(refusal.code))
    return `Go back: your answers are kept, and the settings are under “${MARKS_TITLE}”. To leave a column of confidences unread, choose None for it.`;
  const goBack = 'If the fault is in a file or its columns, go back: your answers are kept.';
  return ABOUT_VALUES.has(refusal.code)
    ? `${goBack} If the files are right, set up without these records, change the config under Settings, then freeze the whole key.`
    : goBack;
}

function Labels({ form, outputs }: { form: Filled; outputs: RoutesProps['outputs'] }): Html {
  return (
    <Card
      title="Which labels are allowed?"
      lead="These were found in the files. Add any that are missing, and remove any that the workflow made up."
    >
      <div class="columns">
        {outputs.map(
          ({ run, type }, i) =>
            type !== 'set' && (
              <TextArea
                form={form}
                name={`routes.labels.${i}`}
                label={run}
                hint={type === 'ordinal' ? 'One on each line. Put them in order, lowest first.' : 'One on each line.'}
                rows={6}
                required
              />
            ),
        )}
      </div>
    </Card>
  );
}
