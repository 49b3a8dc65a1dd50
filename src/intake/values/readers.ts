import type { Output } from '../../engine/setup.ts';
import { LABEL } from './label.ts';
import { ROWS } from './rows.ts';
import { SET } from './set.ts';
import { SINGLE_VALUE } from './single-value.ts';
import type { ValueReader } from './value.ts';

const VALUE_READERS: Record<Output['type'], ValueReader> = {
  set: SET,
  label: LABEL,
  ordinal: LABEL,
  number: { ...SINGLE_VALUE, takesDates: false, takesAmounts: true },
  date: SINGLE_VALUE,
  text: SINGLE_VALUE,
  rows: ROWS,
};

export function readerOf({ type }: Output): ValueReader {
  return VALUE_READERS[type];
}
