import { amountIn, type DecimalMark } from '../../spelling/amounts.ts';
import type { Cell, Output, Side } from './output.ts';
import { cellText, rowText } from './row-text.ts';
import { typeOf } from './types.ts';

/** Rewrites a value that was written with another decimal mark, under which 1.200 can mean 1200, as this side would. */
export function spellFor(side: Side, output: Output, value: string, writtenWith: DecimalMark): string {
  const mark = output.decimal[side];
  if (mark === writtenWith) return value;
  const respell = ({ text, reader }: Cell): string => {
    const amount = reader.readsAmounts ? amountIn(text, writtenWith) : undefined;
    return amount === undefined || amount === amountIn(text, mark) ? text : amount.replace('.', mark);
  };
  const cells = typeOf(output).cells(output, value);
  if (cells.every((cell) => respell(cell) === cell.text)) return value;
  return output.holds === 'one'
    ? respell(cells[0]!)
    : rowText(cells.map((cell) => cellText(cell.rowField!.name, respell(cell))));
}

/** Writes a run's value as the key would. */
export function spellForKey(output: Output, value: string): string {
  return spellFor('key', output, value, output.decimal.run);
}
