import type { Output } from '../../engine/setup.ts';
import { LABEL_READER } from './label.ts';
import { ROWS_READER } from './rows.ts';
import { SET_READER } from './set.ts';
import { SINGLE_VALUE_READER } from './single-value.ts';
import type { ValueReader } from './value.ts';

const VALUE_READERS: Record<Output['type'], ValueReader> = {
  set: SET_READER,
  label: LABEL_READER,
  ordinal: LABEL_READER,
  number: { ...SINGLE_VALUE_READER, takesDates: false, takesAmounts: true },
  date: SINGLE_VALUE_READER,
  text: SINGLE_VALUE_READER,
  rows: ROWS_READER,
};

export function readerOf({ type }: Output): ValueReader {
  return VALUE_READERS[type];
}
