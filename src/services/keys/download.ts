import { parseKeyRecords } from '../../engine/canonical.ts';
import { inputFieldsOf } from '../../engine/reading.ts';
import { keyColumns } from '../../intake/write-key.ts';
import { currentKey, type WorkflowContext } from '../context.ts';
import { csvPieces } from '../csv.ts';
import { describeInput, inputsIn } from './inputs.ts';
import { allRows } from './records.ts';
import { findVersion, setupOf } from './versions.ts';

// A key that arrived in parts can be larger than memory, so these give their text in pieces.

/** Posted again, this sheet gives the same fingerprint. */
export async function* keyAsCsv(context: WorkflowContext, reference: string): AsyncGenerator<string> {
  const version = await findVersion(context, reference);
  const setup = await setupOf(context, version);
  const columns = keyColumns(setup);
  const writers = [...columns.values()];
  async function* pages(): AsyncGenerator<string[][]> {
    for await (const rows of allRows(context, version.fingerprint)) {
      const records = parseKeyRecords(rows.map((row) => row.body));
      const inputs = rows.map(inputsIn);
      yield records.map((record, i) => writers.map((write) => write(record, inputs[i]!)));
    }
  }
  yield* csvPieces([...columns.keys()], pages(), setup.config.input?.key?.delimiter);
}

/** Writes the current key's inputs as one page that has them all. */
export async function* allInputsAsJson(context: WorkflowContext, cursor: string | undefined): AsyncGenerator<string> {
  const { fingerprint, reading } = currentKey(context);
  let opening = '{"data":[';
  for await (const rows of allRows(context, fingerprint, cursor)) {
    yield opening + rows.map((row) => JSON.stringify(describeInput(inputFieldsOf(reading), row))).join(',');
    opening = ',';
  }
  yield '],"next_cursor":null}';
}
