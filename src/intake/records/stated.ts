import { typeOf } from '../../engine/outputs/types.ts';
import { mergeRepeats, NONE, type Stated } from '../../engine/records.ts';
import type { Output } from '../../engine/setup.ts';
import { LIMITS } from '../../limits.ts';
import { cellReader, columnReader, optionalReader, type Place, type Source, Unreadable } from '../cells/column.ts';
import { readConfidence } from '../cells/confidence.ts';
import { kindOf, NOTHING } from '../cells/kinds.ts';
import { countTowardLimit, tooManyValues } from '../cells/lists.ts';
import { readFlag } from '../cells/text.ts';
import { isBlank, isRow } from '../fields.ts';
import { valueInside } from '../values/entries.ts';
import { readerOf } from '../values/readers.ts';
import { applied, type OutputColumn, outputColumn } from '../values/value.ts';

type StatedReader = (place: Place, failed: boolean) => readonly Stated[];

const DECLINED_OUTRIGHT: Stated = { value: '', confidence: null, applied: false, inherited: false, declined: true };

/** Reads what a run stated for one output, from its own field and from those beside it. */
export function statedReader(source: Source, output: Output): StatedReader {
  const declinedIn = optionalReader(source, output.declineField, readFlag);
  const confidenceIn = optionalReader(source, output.confidenceField, readConfidence);
  const valuesIn = valuesReader(outputColumn(source, output, output.field));
  const setAsideIn = output.rejectedField && valuesReader(outputColumn(source, output, output.rejectedField));
  const { needsValue } = readerOf(output);
  const { holdsNames } = typeOf(output);
  return (place, failed) => {
    const declined = declinedIn(place) === true;
    let values = valuesIn(place, failed || declined);
    if (values.length === 0 && declined) return [DECLINED_OUTRIGHT];
    const isAnswered = values.length > 0 || !(failed || needsValue);
    const confidence = isAnswered ? confidenceIn(place) : null;
    // Where a blank is an answer, such as "no order number", its confidence still decides the gate.
    if (values.length === 0 && typeof confidence === 'number') values = [applied('')];
    if (typeof confidence === 'number') values = values.map((stated) => ({ ...stated, confidence }));
    if (declined) values = values.map((stated) => ({ ...stated, applied: false, declined }));
    if (setAsideIn) values = withSetAside(values, setAsideIn(place, failed));
    if (values.length > LIMITS.valuesPerOutput)
      source.problems.add({ ...tooManyValues(output.field), record: place.id, row: place.line, field: output.field });
    countTowardLimit(source, values.length);
    return holdsNames ? withoutRepeats(values, source) : values;
  };
}

/**
 * A record whose call failed or that declined is excused from giving a value, so a template's `null` there is a blank.
 */
function valuesReader(column: OutputColumn): (place: Place, excused: boolean) => readonly Stated[] {
  const { read } = readerOf(column.output);
  // A list with confidences in it seldom comes twice, so remembering whole cells would only cost time.
  const due = column.output.holds === 'list' ? cellReader(column, readDue) : columnReader(column, readDue);
  const excused = cellReader(column, (raw) => read(withoutPlaceholders(raw, column), column));
  return (place, isExcused) => (isExcused ? excused : due)(place) ?? NONE;
}

function readDue(raw: unknown, column: OutputColumn): readonly Stated[] {
  const { output, field, cells, notes } = column;
  const { read, needsValue } = readerOf(output);
  const values = read(raw, column);
  if (values.length > 0) return values;
  if (needsValue && !output.isRoute)
    throw new Unreadable(
      'missing_label',
      `${field} has no label. Send one or, if the model call failed, send "scored": false.`,
    );
  const isBlankCell = cells && typeof raw === 'string';
  if (output.holds === 'list' && field === output.field && isBlank(raw) && !isBlankCell) notes.add('empty_set');
  return NONE;
}

function withoutPlaceholders(raw: unknown, column: OutputColumn): unknown {
  const isNothing = (entry: unknown): boolean => {
    const kind = kindOf(isRow(entry) ? valueInside(entry, column) : entry, column.listed);
    return column.cells ? NOTHING.has(kind) : kind === 'blank';
  };
  if (!Array.isArray(raw)) return isNothing(raw) ? '' : raw;
  return column.flattened.has(column.field) ? raw.filter((entry) => !isNothing(entry)) : raw;
}

function withSetAside(values: readonly Stated[], setAside: readonly Stated[]): readonly Stated[] {
  return setAside.length === 0 ? values : [...values, ...setAside.map((stated) => ({ ...stated, applied: false }))];
}

function withoutRepeats(values: readonly Stated[], { notes }: Source): readonly Stated[] {
  const merged = mergeRepeats(values);
  if (merged.length < values.length) notes.add('value_repeated');
  return merged;
}
