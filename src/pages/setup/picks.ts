import * as z from 'zod';
import { Refusal } from '../../refusal.ts';
import { checked, Percentage } from '../common/fields.ts';
import type { Fields } from './prefill.ts';
import { rowsOf } from './steps/rows.ts';

/** How a line break is typed as a separator, since a text field cannot hold one. */
export const LINE_BREAK = '\\n';

/** What the columns step settles. */
export interface Picks {
  id: string;
  route: string;
  gold?: string;
  outputs: OutputPick[];
  inputs: string[];
  groups: string[];
  trap?: string;
  duplicateOf?: string;
  keySeparator?: string;
  runSeparator?: string;
  confidenceSeparator?: string;
  decimal?: string;
  textCells?: string;
}

export interface OutputPick {
  key: string;
  run: string;
  type: 'set' | 'label' | 'ordinal';
  /** The run's column of values set aside or, for a label, of its confidence. */
  extra?: string;
  gate?: number;
}

const Output = z.object({
  key: z.string("choose the key's column for every output"),
  run: z.string("choose the run's column for every output"),
  type: z.enum(['set', 'label', 'ordinal']),
  extra: z.string().optional(),
  gate: z
    .string()
    .transform(Number)
    .refine((gate) => gate >= 0 && gate <= 1, 'give a confidence from 0 to 1')
    .optional(),
});

export function readPicks(values: URLSearchParams): Picks {
  const one = (name: string): string | undefined => values.get(`columns.${name}`) || undefined;
  const mark = (name: string): string | undefined => one(name)?.trim() || undefined;
  const [id, route, gold] = [one('id'), one('route'), one('gold')];
  const outputs = rowsOf(values, 'columns.outputs', ['key', 'run']).map((row) => checked(Output, row));
  if (!id) throw new Refusal(422, 'bad_setting', 'Choose the column of the id. Give it the same name in both files.');
  if (!route) throw new Refusal(422, 'bad_setting', "Choose the column of the workflow's route.");
  if (!gold && outputs.length === 0)
    throw new Refusal(422, 'bad_setting', 'Choose the correct route or an output, or no record could ever be wrong.');
  return {
    id,
    route,
    gold,
    outputs,
    inputs: values.getAll('columns.inputs'),
    groups: values.getAll('columns.groups'),
    trap: one('trap'),
    duplicateOf: one('duplicateOf'),
    keySeparator: mark('keySeparator'),
    runSeparator: mark('runSeparator'),
    confidenceSeparator: mark('confidenceSeparator'),
    decimal: one('decimal'),
    textCells: one('textCells'),
  };
}

export function readTarget(values: URLSearchParams): number | undefined {
  return checked(
    z.object({ target: Percentage.optional() }),
    new URLSearchParams({ target: values.get('routes.target') ?? '' }),
  ).target;
}

/** Picks as the form names them. */
export function fieldsOf({ outputs, inputs, groups, ...single }: Picks): Fields {
  return [
    ...Object.entries(single),
    ...inputs.map((name): Fields[number] => ['inputs', name]),
    ...groups.map((name): Fields[number] => ['groups', name]),
    ...outputs.flatMap((output, i) =>
      Object.entries(output).map(([part, value]): Fields[number] => [`outputs.${i}.${part}`, value]),
    ),
  ];
}
