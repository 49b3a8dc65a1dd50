import type { Output } from '../../engine/setup.ts';
import { LABEL } from './label.ts';
import { SET } from './set.ts';
import type { ValueReader } from './value.ts';

const VALUE_READERS: Record<Output['type'], ValueReader> = {
  set: SET,
  label: LABEL,
  ordinal: LABEL,
};

export function readerOf({ type }: Output): ValueReader {
  return VALUE_READERS[type];
}
