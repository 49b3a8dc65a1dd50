import type { Cell } from '../outputs/output.ts';
import { cellText, rowText } from '../outputs/row-text.ts';
import { typeOf } from '../outputs/types.ts';
import type { Output } from '../setup.ts';

/** Writes a run's value as the key would. The two may use different decimal marks, and 1.200 can mean 1200 in one. */
export function spellForKey(output: Output, value: string): string {
  const respell = ({ text, reader }: Cell): string => {
    const { meaning } = reader.read(text, 'run');
    const readsAlike = meaning === undefined || meaning === reader.read(text, 'key').meaning;
    return readsAlike ? text : reader.writeNumber(Number(meaning), 'key');
  };
  const cells = typeOf(output).cells(output, value);
  if (cells.every((cell) => respell(cell) === cell.text)) return value;
  return output.holds === 'one'
    ? respell(cells[0]!)
    : rowText(cells.map((cell) => cellText(cell.rowField!.name, respell(cell))));
}
