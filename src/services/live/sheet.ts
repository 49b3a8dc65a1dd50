import type { Setup } from '../../engine/setup.ts';
import { isRow, own } from '../../intake/fields.ts';
import { columnsToFill, EXACT_ID_COLUMN } from '../../intake/live/check-sheet.ts';
import { mayChangeInSpreadsheet } from '../../spelling/ids.ts';
import { csvPieces } from '../csv.ts';
import type { DrawnRecord, Round } from '../schemas/live.ts';
import type { LiveContext } from './context.ts';
import { allDrawn } from './rounds.ts';

type Column = [title: string, cell: (record: DrawnRecord) => unknown];
type Needed = { inputs: string[]; outputs: string[]; exactIds: boolean };

/** Writes a round as a sheet with empty columns for the verdicts. Filled in, it can be posted as it is. */
export async function* roundAsCsv(live: LiveContext, round: Round): AsyncGenerator<string> {
  const columns = columnsOf(live.setup, round, await neededBy(live, round));
  async function* pages(): AsyncGenerator<string[][]> {
    for await (const records of allDrawn(live, round))
      yield records.map((record) => columns.map(([, cellOf]) => asCell(cellOf(record))));
  }
  const titles = columns.map(([title]) => title);
  yield* csvPieces(titles, pages());
}

/** Records that came under an earlier config may have inputs and outputs that today's lacks, and each needs a column. */
async function neededBy(live: LiveContext, round: Round): Promise<Needed> {
  const [inputs, outputs] = [new Set(live.setup.inputFields), new Set<string>()];
  let exactIds = false;
  for await (const records of allDrawn(live, round))
    for (const record of records) {
      if (live.setup.inputFields.length > 1) for (const name of Object.keys(record.input ?? {})) inputs.add(name);
      for (const name of Object.keys(record.outputs)) outputs.add(name);
      exactIds ||= mayChangeInSpreadsheet(record.id);
    }
  return { inputs: [...inputs], outputs: [...outputs], exactIds };
}

function columnsOf(setup: Setup, { routes }: Round, needed: Needed): Column[] {
  const inputs = needed.inputs.map((field): Column => [`input_${field}`, ({ input }) => own(input, field)]);
  const dropped: Column = ['dropped_as', (record) => record.dropped_as];
  const exactId: Column = [EXACT_ID_COLUMN, ({ id }) => `#${id}`];
  return [
    ['id', ({ id }) => id],
    ...(inputs.length > 1 ? inputs : [['input', ({ input }) => input] satisfies Column]),
    ...needed.outputs.map((name): Column => [`output_${name}`, ({ outputs }) => own(outputs, name)]),
    ...(routes === 'all' ? [dropped] : []),
    ...columnsToFill(setup).map((title): Column => [title, () => '']),
    ...(needed.exactIds ? [exactId] : []),
  ];
}

function asCell(value: unknown): string {
  return isRow(value) || Array.isArray(value) ? JSON.stringify(value) : String(value ?? '');
}
