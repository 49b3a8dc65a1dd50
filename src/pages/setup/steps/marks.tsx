import { type Filled, Select, TextField } from '../../common/parts/form.tsx';
import { Card } from '../../common/parts/sections.tsx';
import type { Html } from '../../common/render.ts';

export const MARKS_TITLE = 'How the cells are written';

/** Each hint names its setting, as that is what a refusal calls it. */
export function MarksCard({ form }: { form: Filled }): Html {
  const between = 'list_separator: such as , or ; or \\n for a line break. Type | if a value can hold a comma.';
  return (
    <Card title={MARKS_TITLE} lead="Left blank, a cell of several values reads like billing@0.9 | refund@0.4.">
      <div class="columns">
        <TextField form={form} name="columns.keySeparator" label="Between values, in the key" hint={between} />
        <TextField form={form} name="columns.runSeparator" label="Between values, in the run" hint={between} />
        <TextField
          form={form}
          name="columns.confidenceSeparator"
          label="Before a confidence, in the run"
          hint="confidence_separator: such as : or =. If a value can hold an @, type a mark that none has."
        />
      </div>
      <div class="columns">
        <Select
          form={form}
          name="columns.decimal"
          label="Confidences, in the run"
          hint="The setting decimal."
          options={[[',', 'With a comma: 0,9']]}
          none="With a point: 0.9"
        />
        <Select
          form={form}
          name="columns.textCells"
          label="Numbers and flags, in a JSON run"
          hint="The setting text_cells."
          options={[['true', 'In quotes: "0.9", "true"']]}
          none="With no quotes: 0.9, true"
        />
      </div>
    </Card>
  );
}
