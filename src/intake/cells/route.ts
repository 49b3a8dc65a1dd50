import type { Setup } from '../../engine/setup.ts';
import { columnOf, columnReader, type Place, type Source, type Unreadable } from './column.ts';
import { respell } from './respell.ts';
import { readText } from './text.ts';
import { Vocabulary } from './vocabulary.ts';

/** A key's routes and a run's are read alike, but the remedy for a blank differs, so the caller gives it. */
export function routeCellReader(
  source: Source,
  { classes }: Setup,
  field: string,
  ifBlank: Unreadable,
): (place: Place) => string | undefined {
  return columnReader(columnOf(source, field, new Vocabulary(classes.keys())), (raw, column) => {
    const route = readText(raw, column);
    if (route === '') throw ifBlank;
    return respell(route, raw, column);
  });
}
