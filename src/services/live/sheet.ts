import type { Setup } from '../../engine/setup.ts';
import { isRow, own } from '../../intake/fields.ts';
import { columnsToFill } from '../../intake/live/check-sheet.ts';
import { csvPieces } from '../csv.ts';
import type { DrawnRecord, Round } from '../schemas/live.ts';
import type { Live } from './context.ts';
import { allDrawn } from './rounds.ts';

type Column = [title: string, cell: (record: DrawnRecord) => unknown];

/** A round as a sheet to check in, with empty columns for the verdicts. Filled in, it can be posted as it is. */
export function roundAsCsv(live: Live, round: Round): AsyncGenerator<string> {
  const columns = columnsOf(live.setup, round);
  async function* pages(): AsyncGenerator<string[][]> {
    for await (const records of allDrawn(live, round))
      yield records.map((record) => columns.map(([, cellOf]) => asCell(cellOf(record))));
  }
  return csvPieces(
    columns.map(([title]) => title),
    pages(),
  );
}

function columnsOf(setup: Setup, { routes }: Round): Column[] {
  const { inputFields, outputs } = setup;
  const inputs = inputFields.map((field): Column => [`input_${field}`, ({ input }) => own(input, field)]);
  const dropped: Column = ['dropped_as', (record) => record.dropped_as];
  return [
    ['id', ({ id }) => id],
    ...(inputs.length > 1 ? inputs : [['input', ({ input }) => input] satisfies Column]),
    ...outputs.map(({ name }): Column => [`output_${name}`, (record) => record.outputs[name]]),
    ...(routes === 'all' ? [dropped] : []),
    ...columnsToFill(setup).map((title): Column => [title, () => '']),
  ];
}

function asCell(value: unknown): string {
  return isRow(value) || Array.isArray(value) ? JSON.stringify(value) : String(value ?? '');
}
