import type { RowField } from '../../engine/outputs/output.ts';
import { distinct, type KeyRecord, type Slot } from '../../engine/records.ts';
import { LIST_SEPARATOR, type Output, type Setup } from '../../engine/setup.ts';
import { answerWriter } from '../../intake/write-key.ts';
import { currentKey, type WorkflowContext } from '../../services/context.ts';
import { setupOnKey } from '../../services/keys/key-fit.ts';
import { findKeyRecords } from '../../store/key-records.ts';
import { gridCell } from './grid.tsx';

/** An editor changes an answer part by part. Each part is typed as its cell in the key's sheet would be. */
export interface AnswerField {
  /**
   * The name is `ROUTE_CONTROL`, or `OUTPUT_PREFIX` and an output's name, so that a change says which ruling it makes.
   */
  name: string;
  label: string;
  cell: string;
  choices?: readonly string[];
  hint?: string;
  /** An answer that is a list of rows has columns, and its cell is then the JSON of those rows. */
  columns?: readonly RowField[];
}

export interface CurrentAnswer {
  key: string;
  answer: KeyRecord;
  fields: AnswerField[];
}

export const ROUTE_CONTROL = 'route';
export const OUTPUT_PREFIX = 'output:';

/**
 * A correction is always made to the current key, whichever key graded the run. That key may no longer have the record.
 */
export async function currentAnswer(context: WorkflowContext, id: string): Promise<CurrentAnswer | undefined> {
  const version = currentKey(context);
  const [answer] = await findKeyRecords(context.db, { workflowId: context.workflow.id, key: version.fingerprint }, [
    id,
  ]);
  return answer && { key: version.fingerprint, answer, fields: fieldsOf(setupOnKey(context, version), answer) };
}

function fieldsOf(setup: Setup, answer: KeyRecord): AnswerField[] {
  const outputs = setup.outputs
    .filter(({ keyField }) => keyField !== setup.goldField)
    .map((output) => outputField(setup, output, answer.slots[output.index]!));
  if (setup.goldField === undefined) return outputs;
  const cell = answer.route ?? '';
  return [
    { name: ROUTE_CONTROL, label: 'Route', cell, choices: distinct([...setup.classes.keys(), cell]) },
    ...outputs,
  ];
}

export function outputField(setup: Setup, output: Output, slots: readonly Slot[]): AnswerField {
  const name = OUTPUT_PREFIX + output.name;
  if (output.fields.length > 0)
    return { name, label: output.name, cell: gridCell(output, slots), columns: output.fields };
  const cell = answerWriter(setup, output)(slots);
  const field = { name, label: output.name, cell };
  if (output.holds === 'list') {
    const separator = setup.config.input?.key?.list_separator ?? LIST_SEPARATOR;
    return { ...field, hint: `The whole list, with ${separator} between its entries. Leave it blank for none.` };
  }
  const listed = output.isRoute ? [...setup.classes.keys()] : [...output.labels.keys()];
  return listed.length === 0 ? field : { ...field, choices: [...new Set([...listed, ...output.declines, cell])] };
}
