import { OUTCOMES } from '../../engine/codes.ts';
import { distinct } from '../../engine/records.ts';
import { groupSlices, trapSlices } from '../../engine/report/slices.ts';
import type { RecordFilter } from '../../engine/schemas/record.ts';
import { capitalized } from '../../engine/words.ts';
import type { RecordList } from '../../services/reporting/record-list.ts';
import { OUTCOME_LABELS } from '../../views/words/records.ts';
import { asOptions, Hidden, type Option, Select, TextField } from '../common/parts/form.tsx';
import type { Html } from '../common/render.ts';

/** Only a link can set these conditions. The form carries them along, so that it narrows the list in view. */
const CARRIED = ['mistake', 'not_in', 'type', 'failed_call', 'value_is', 'on'];

interface FilterProps {
  filter: RecordFilter;
  on: string | null;
  list: RecordList;
}

export function FilterForm({ filter, on, list: { setup, judgments } }: FilterProps): Html {
  const form = { values: new URLSearchParams({ ...filter, ...(on && { on }) }) };
  const withChosen = (names: string[], chosen?: string): readonly string[] =>
    distinct(chosen ? [...names, chosen] : names);
  const outputs = setup.outputs.map(({ name }) => name);
  const traps = withChosen(
    trapSlices(setup, judgments).map(({ name }) => name),
    filter.trap,
  );
  const groupValues = Object.entries(groupSlices(setup, judgments)).flatMap(([group, slices]) =>
    slices.map(({ name }) => `${group}:${name}`),
  );
  const groups = withChosen(groupValues, filter.group).map((group): Option => [group, group.replace(':', ': ')]);
  const outcomes = OUTCOMES.map((outcome): Option => [outcome, capitalized(OUTCOME_LABELS[outcome])]);
  return (
    <form class="inline">
      <Hidden values={[...form.values].filter(([name]) => CARRIED.includes(name))} />
      <TextField form={form} name="q" label="Part of the id" />
      <Select form={form} name="outcome" label="Outcome" none="Any" options={outcomes} />
      {traps.length > 0 && <Select form={form} name="trap" label="Trap" none="Any" options={asOptions(traps)} />}
      {groups.length > 0 && <Select form={form} name="group" label="Group" none="Any" options={groups} />}
      <Select form={form} name="output" label="Output" none="Any" options={asOptions(outputs)} />
      <TextField form={form} name="value" label="Value" />
      <Select form={form} name="order" label="Order" none="By id" options={[['worst', 'Worst first']]} />
      <button type="submit">Filter</button>
    </form>
  );
}
