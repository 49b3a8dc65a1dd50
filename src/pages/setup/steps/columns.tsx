import { asOptions, Choices, type Filled, type Option, Select, TextField } from '../../common/parts/form.tsx';
import { Card, Fold } from '../../common/parts/sections.tsx';
import { Table } from '../../common/parts/table.tsx';
import type { Html } from '../../common/render.ts';
import { StepFrame, type StepProps } from './frame.tsx';
import { MarksCard } from './marks.tsx';
import { withSpareRow } from './rows.ts';

interface Column {
  name: string;
  cells: string[];
}

type Columns = Record<'key' | 'run', Column[]>;

interface Sides {
  form: Filled;
  inKey: Option[];
  inRun: Option[];
}

const KINDS: Option[] = [
  ['set', 'Any number of values'],
  ['label', 'Exactly one label'],
  ['ordinal', 'A grade, from low to high'],
];
const EXAMPLES = 3;
const EXAMPLE_LENGTH = 50;

export function ColumnsStep({ viewer, form, columns }: StepProps & { columns: Columns }): Html {
  const inKey = asOptions(columns.key.map(({ name }) => name));
  const inRun = asOptions(columns.run.map(({ name }) => name));
  const sides = { form, inKey, inRun };
  return (
    <StepFrame viewer={viewer} form={form} step="columns" more="Add another output">
      <RecordsAndRoutes {...sides} columns={columns} />
      <Card
        title="Outputs"
        lead="What the workflow works out for each record, such as its tags or its category. To drop one, choose None for both columns."
      >
        {withSpareRow(form.values, 'columns.outputs', ['key', 'run']).map((number) => (
          <Output {...sides} number={number} />
        ))}
      </Card>
      <MarksCard form={form} />
      <Extras {...sides} />
    </StepFrame>
  );
}

function RecordsAndRoutes({ form, inKey, inRun, columns }: Sides & { columns: Columns }): Html {
  return (
    <Card title="Records and routes" lead="These are guesses from your files. Check each one.">
      <div class="columns">
        <Select
          form={form}
          name="columns.id"
          label="Id"
          hint="It must have the same name in both files."
          options={inRun}
          none="Choose…"
          required
        />
        <Select
          form={form}
          name="columns.route"
          label="Route taken"
          hint="In the run: where the workflow sent the record."
          options={inRun}
          none="Choose…"
          required
        />
        <Select
          form={form}
          name="columns.gold"
          label="Correct route"
          hint="In the key: where it should have gone."
          options={inKey}
          none="The key does not say"
        />
      </div>
      <Fold title="See what is in the files">
        <div class="columns">
          <Preview title="In the key" columns={columns.key} />
          <Preview title="In the run" columns={columns.run} />
        </div>
      </Fold>
    </Card>
  );
}

function Output({ form, inKey, inRun, number }: Sides & { number: number }): Html {
  const name = (part: string): string => `columns.outputs.${number}.${part}`;
  return (
    <fieldset class="gap" aria-label={`Output ${number + 1}`}>
      <div class="columns">
        <Select form={form} name={name('key')} label="Right answer, in the key" options={inKey} none="None" />
        <Select form={form} name={name('run')} label="Workflow's answer, in the run" options={inRun} none="None" />
        <Select form={form} name={name('type')} label="A record has" options={KINDS} />
      </div>
      <Fold title="Confidence" open={Boolean(form.values.get(name('extra')) || form.values.get(name('gate')))}>
        <div class="columns">
          <Select
            form={form}
            name={name('extra')}
            label="Second column, in the run"
            hint="The values stated and set aside or, for a label or grade, its confidence."
            options={inRun}
            none="None"
          />
          <TextField
            form={form}
            name={name('gate')}
            type="number"
            label="Gate"
            hint="If the workflow has one: the confidence, from 0 to 1, that it demands before a record goes out unseen."
          />
        </div>
      </Fold>
    </fieldset>
  );
}

function Extras({ form, inKey }: Sides): Html {
  return (
    <Card title="The rest" lead="All of this is optional.">
      <Choices
        form={form}
        type="checkbox"
        name="columns.inputs"
        label="Inputs"
        hint="What the workflow is given. They are frozen with the key, and never shown on a shared report."
        options={inKey}
      />
      <Choices
        form={form}
        type="checkbox"
        name="columns.groups"
        label="Groups"
        hint="The report gives its figures again for each value of these. A shared report shows those values."
        options={inKey}
      />
      <div class="columns">
        <Select
          form={form}
          name="columns.trap"
          label="Trap"
          hint="The hard case that a record tests."
          options={inKey}
          none="None"
        />
        <Select
          form={form}
          name="columns.duplicateOf"
          label="Duplicate of"
          hint="The id of the record that it repeats."
          options={inKey}
          none="None"
        />
      </div>
    </Card>
  );
}

function Preview({ title, columns }: { title: string; columns: Column[] }): Html {
  const examples = ({ cells }: Column): Html[] =>
    [...new Set(cells.filter(Boolean))]
      .slice(0, EXAMPLES)
      .map((cell) => <small>{cell.length > EXAMPLE_LENGTH ? `${cell.slice(0, EXAMPLE_LENGTH)}…` : cell}</small>);
  return (
    <Table
      rows={columns}
      columns={[
        [title, ({ name }) => name],
        ['For example', examples],
      ]}
    />
  );
}
