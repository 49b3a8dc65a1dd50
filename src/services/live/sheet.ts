import type { Setup } from '../../engine/setup.ts';
import { isRow, own } from '../../intake/fields.ts';
import { columnsToFill } from '../../intake/live/check-sheet.ts';
import { csvPieces } from '../csv.ts';
import type { DrawnRecord, Round } from '../schemas/live.ts';
import type { LiveContext } from './context.ts';
import { allDrawn } from './rounds.ts';

type Column = [title: string, cell: (record: DrawnRecord) => unknown];
type Names = Record<'inputs' | 'outputs', string[]>;

/** Writes a round as a sheet with empty columns for the verdicts. Filled in, it can be posted as it is. */
export async function* roundAsCsv(live: LiveContext, round: Round): AsyncGenerator<string> {
  const columns = columnsOf(live.setup, round, await namesIn(live, round));
  async function* pages(): AsyncGenerator<string[][]> {
    for await (const records of allDrawn(live, round))
      yield records.map((record) => columns.map(([, cellOf]) => asCell(cellOf(record))));
  }
  const titles = columns.map(([title]) => title);
  yield* csvPieces(titles, pages());
}

/** Records that came under an earlier config may have inputs and outputs that today's lacks, and each needs a column. */
async function namesIn(live: LiveContext, round: Round): Promise<Names> {
  const [inputs, outputs] = [new Set(live.setup.inputFields), new Set<string>()];
  for await (const records of allDrawn(live, round))
    for (const record of records) {
      if (live.setup.inputFields.length > 1) for (const name of Object.keys(record.input ?? {})) inputs.add(name);
      for (const name of Object.keys(record.outputs)) outputs.add(name);
    }
  return { inputs: [...inputs], outputs: [...outputs] };
}

function columnsOf(setup: Setup, { routes }: Round, names: Names): Column[] {
  const inputs = names.inputs.map((field): Column => [`input_${field}`, ({ input }) => own(input, field)]);
  const dropped: Column = ['dropped_as', (record) => record.dropped_as];
  return [
    ['id', ({ id }) => id],
    ...(inputs.length > 1 ? inputs : [['input', ({ input }) => input] satisfies Column]),
    ...names.outputs.map((name): Column => [`output_${name}`, ({ outputs }) => own(outputs, name)]),
    ...(routes === 'all' ? [dropped] : []),
    ...columnsToFill(setup).map((title): Column => [title, () => '']),
  ];
}

function asCell(value: unknown): string {
  return isRow(value) || Array.isArray(value) ? JSON.stringify(value) : String(value ?? '');
}
