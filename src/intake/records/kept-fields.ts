import { memoize } from '../../engine/maps.ts';
import { gradedFields, keyFields, namedFields } from '../../engine/reading.ts';
import { compareText, type Fields } from '../../engine/records.ts';
import type { Setup } from '../../engine/setup.ts';
import { LIMITS, TABLE_LIMITS } from '../../limits.ts';
import { lowerIfFlag } from '../../spelling/flags.ts';
import { isAmong } from '../../spelling/marks.ts';
import { asText } from '../../spelling/text.ts';
import { byNames, fieldReader, isLongerThan, isRow, nestsDeeperThan, type Row } from '../fields.ts';
import { looseMatcher } from '../formats/names.ts';
import type { Clerk } from './clerk.ts';
import { pointed, readConfidence } from './confidence.ts';
import { readLabels } from './group-labels.ts';
import { respell } from './values.ts';
import { Vocabulary } from './vocabulary.ts';

type Entry = [name: string, value: Fields[string]];

/** A name that is kept, with its dotted path and what is kept inside it. */
interface Kept {
  name: string;
  path: string;
  inside: KeptIn;
}

type KeptIn = (holder: Row) => Kept[];

const NO_FIELDS: Fields = {};

/** Reads a record's other short fields, which a what-if may test. Nothing that belongs to the key is among them. */
export function keptFieldsReader(clerk: Clerk, setup: Setup): (row: Row) => Fields {
  const named = [...new Set(namedFields(setup))].map((field) => ({ field, read: namedReader(clerk, setup, field) }));
  const graded = new Set([setup.idField, ...gradedFields(setup), ...namedFields(setup)]);
  // A workflow may pass the sheet's answers along under the sheet's own spelling of their names.
  const keyFieldOf = looseMatcher(keyFields(setup));

  // Records repeat their names, so what each name means is worked out once.
  const keptUnder = (prefix: string): KeptIn => {
    const keptAs = memoize((name: string): Kept[] => {
      const path = prefix + name;
      const isKept = path.length <= LIMITS.textLength && !graded.has(path) && !keyFieldOf(path);
      return isKept ? [{ name, path, inside: keptUnder(`${path}.`) }] : [];
    }, TABLE_LIMITS.fields);
    return byNames((names) => names.flatMap(keptAs));
  };
  const keptInRow = keptUnder('');
  const textOf = clerk.remembering((value) => shortText(clerk, value));

  const collect = (holder: Row, kept: Kept[], depth: number, entries: Entry[]): void => {
    for (let i = 0; i < kept.length; i++) {
      const { name, path, inside } = kept[i]!;
      const value = holder[name];
      if (typeof value !== 'object') {
        const text = textOf(value);
        if (text) entries.push([path, text]);
      } else if (isRow(value) && depth < LIMITS.nesting) collect(value, inside(value), depth + 1, entries);
      else if (nestsDeeperThan(value, LIMITS.nesting - depth)) clerk.objectToNesting(path.split('.')[0]!);
    }
  };

  return (row) => {
    const entries: Entry[] = [];
    collect(row, keptInRow(row), 1, entries);
    const room = Math.max(0, LIMITS.keptFields - named.length);
    if (entries.length > room) {
      clerk.notes.add('fields_dropped');
      entries.sort(([a], [b]) => compareText(a, b)).length = room;
    }
    for (let i = 0; i < named.length; i++) {
      const value = named[i]!.read(row);
      if (value) entries.push([named[i]!.field, value]);
    }
    return entries.length === 0 ? NO_FIELDS : Object.fromEntries(entries.sort(([a], [b]) => compareText(a, b)));
  };
}

/** The judging reads these, so one that cannot be read is a problem, where any other field is just left out. */
function namedReader(clerk: Clerk, setup: Setup, field: string): (row: Row) => Fields[string] | undefined {
  const read = fieldReader(field);
  if (setup.thresholds.gates.some((gate) => gate.threshold === field))
    return (row) => readConfidence(clerk, read(row), field)?.toString();
  const { whatif } = setup.config;
  const marks = whatif?.movable_field === field ? whatif.movable_values : [];
  const spelled = markSpeller(clerk, marks, field);
  const labelsIn = clerk.remembering((raw) => readLabels(clerk, raw, field, marks).map(spelled));
  return (row) => {
    const labels = labelsIn(read(row));
    return labels.length > 1 ? labels : labels[0];
  };
}

/** A what-if would move no record whose mark a spreadsheet saved as WAHR or 1,0. */
function markSpeller(clerk: Clerk, marks: (string | number | boolean)[], field: string): (label: string) => string {
  const [isMark, listed] = [isAmong(marks), new Vocabulary(marks.map(asText))];
  return (label) => (marks.length === 0 || isMark(label) ? label : respell(clerk, listed, label, label, field));
}

function shortText(clerk: Clerk, value: unknown): string | undefined {
  const text = String(value).trim();
  return isLongerThan(text, LIMITS.textLength) ? undefined : pointed(clerk, lowerIfFlag(text.normalize()));
}
