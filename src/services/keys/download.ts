import Papa from 'papaparse';
import { parseKeyRecords } from '../../engine/canonical.ts';
import { inputFieldsOf } from '../../engine/reading.ts';
import { keyColumns } from '../../intake/write-key.ts';
import { currentKey, type WorkflowContext } from '../context.ts';
import { allRows, describeInput, inputsIn } from './records.ts';
import { findVersion, setupOf } from './versions.ts';

// A key that arrived in parts can be larger than memory, so these give their text in pieces.

/** Without it, Excel reads UTF-8 as a local encoding. */
const BYTE_ORDER_MARK = '\ufeff';
const FORMULA = /^[=+\-@\t\r]/;

/** A key as a sheet that, posted again, has the same fingerprint. */
export async function* keyAsCsv(context: WorkflowContext, reference: string): AsyncGenerator<string> {
  const version = await findVersion(context, reference);
  const setup = await setupOf(context, version);
  const columns = keyColumns(setup);
  const writers = [...columns.values()];
  const delimiter = setup.config.input?.key?.delimiter ?? ',';
  const lines = (rows: string[][]): string =>
    `${Papa.unparse(
      rows.map((row) => row.map(inert)),
      { delimiter },
    )}\r\n`;
  let header = BYTE_ORDER_MARK + lines([[...columns.keys()]]);
  for await (const rows of allRows(context, version.fingerprint)) {
    const records = parseKeyRecords(rows.map((row) => row.body));
    const inputs = rows.map(inputsIn);
    yield header + lines(records.map((record, i) => writers.map((write) => write(record, inputs[i]!))));
    header = '';
  }
}

/** The current key's inputs, as the JSON of one page that has them all. */
export async function* allInputsAsJson(context: WorkflowContext, cursor: string | undefined): AsyncGenerator<string> {
  const { fingerprint, reading } = currentKey(context);
  let opening = '{"data":[';
  for await (const rows of allRows(context, fingerprint, cursor)) {
    yield opening + rows.map((row) => JSON.stringify(describeInput(inputFieldsOf(reading), row))).join(',');
    opening = ',';
  }
  yield '],"next_cursor":null}';
}

/** A leading space stops a spreadsheet from running a cell, and reading the key drops it. An apostrophe would stay. */
function inert(cell: string): string {
  return FORMULA.test(cell) ? ` ${cell}` : cell;
}
