import { namedFields } from '../../engine/reading.ts';
import { compareText, distinct, type Fields } from '../../engine/records.ts';
import type { Setup } from '../../engine/setup.ts';
import { LIMITS } from '../../limits.ts';
import { lowerIfFlag } from '../../spelling/flags.ts';
import { isAmong } from '../../spelling/marks.ts';
import { withDecimalPoint } from '../../spelling/numbers.ts';
import { asText, isLongerThan } from '../../spelling/text.ts';
import { columnOf, columnReader, type Place, type Source } from '../cells/column.ts';
import { readConfidence } from '../cells/confidence.ts';
import { respell } from '../cells/respell.ts';
import { Vocabulary } from '../cells/vocabulary.ts';
import { holdsCredential, isCredential } from './credentials.ts';
import { readLabels } from './groups.ts';
import { otherFieldsReader } from './other-fields.ts';

type Kept = [name: string, value: Fields[string]];

const NO_FIELDS: Fields = {};

/** Reads the fields that a run keeps beside its answers: those that the config names, and short others for a what-if. */
export function keptFieldsReader(source: Source, setup: Setup, timeField?: string): (place: Place) => Fields {
  const named = distinct(namedFields(setup)).map((field) => ({ field, read: namedReader(source, setup, field) }));
  const othersIn = otherFieldsReader(source, setup, timeField);
  const room = Math.max(0, LIMITS.keptFields - named.length);
  return (place) => {
    const kept: Kept[] = [];
    for (const { path, value, suspicion } of othersIn(place)) {
      const text = keptText(value, source);
      if (text && isCredential(suspicion, text)) source.notes.add('credentials_dropped');
      else if (text) kept.push([path, text]);
    }
    if (kept.length > room) {
      source.notes.add('fields_dropped');
      kept.sort(byName).splice(room);
    }
    for (const { field, read } of named) {
      const value = read(place);
      if (value) kept.push([field, value]);
    }
    return kept.length === 0 ? NO_FIELDS : Object.fromEntries(kept.sort(byName));
  };
}

/** The judging reads these, so one that cannot be read is a problem, where any other field is just left out. */
function namedReader(source: Source, setup: Setup, field: string): (place: Place) => Fields[string] | undefined {
  if (setup.thresholds.gates.some((gate) => gate.threshold === field))
    return columnReader(columnOf(source, field), (raw, column) => readConfidence(raw, column)?.toString());
  const { whatif } = setup.config;
  const marks = whatif?.movable_field === field ? whatif.movable_values : [];
  const isMark = isAmong(marks);
  return columnReader(columnOf(source, field, new Vocabulary(marks.map(asText))), (raw, column) => {
    // A what-if would move no record whose mark a spreadsheet saved as WAHR or 1,0.
    const labels = readLabels(raw, column).map((label) => (isMark(label) ? label : respell(label, label, column)));
    return labels.length > 1 ? labels : labels[0];
  });
}

/** A value that is not to be kept gives an empty text. */
function keptText(value: unknown, { settings, notes }: Source): string {
  const text = String(value).trim();
  if (isLongerThan(text, LIMITS.textLength)) return '';
  if (holdsCredential(text)) {
    notes.add('credentials_dropped');
    return '';
  }
  const plain = lowerIfFlag(text.normalize());
  return settings.decimal === ',' ? withDecimalPoint(plain) : plain;
}

function byName([a]: Kept, [b]: Kept): number {
  return compareText(a, b);
}
