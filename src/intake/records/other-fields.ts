import { memoize } from '../../engine/maps.ts';
import { gradedFields, keyFields, namedFields } from '../../engine/reading.ts';
import type { Setup } from '../../engine/setup.ts';
import { quote } from '../../engine/words.ts';
import { LIMITS, TABLE_LIMITS } from '../../limits.ts';
import { type Place, type Source, settingName } from '../cells/column.ts';
import { fieldReader, isBlank, isRow, nestsDeeperThan, type Row } from '../fields.ts';
import { looseMatcher, Names } from '../formats/names.ts';
import { type Suspicion, suspicionOf } from './credentials.ts';
import { layoutOf, nestedTooDeep } from './sheet.ts';

/** This is a single value in a run's record that neither the config nor the key has any claim on. */
interface OtherField {
  path: string;
  value: unknown;
  suspicion: Suspicion;
}

interface PathMeaning {
  isOther: boolean;
  suspicion: Suspicion;
  /** The sender probably meant this field by the name, or one entry of this field's list. */
  meant?: { field: string; isEntry: boolean };
}

/** Walks the part of a run's record that the config does not read. A misspelt name found there becomes a problem. */
export function otherFieldsReader(source: Source, setup: Setup, timeField?: string): (place: Place) => OtherField[] {
  // Records repeat their names. Working each out afresh would make reading a run three to six times as slow.
  const meaningOf = memoize(meaningReader(setup, timeField), TABLE_LIMITS.fields);
  const walk = (holder: Row, prefix: string, depth: number, place: Place, found: OtherField[]): OtherField[] => {
    for (const name in holder) {
      const path = prefix + name;
      const value = holder[name];
      const { isOther, suspicion, meant } = meaningOf(path);
      if (meant && !isBlank(value)) checkMisspelt(path, meant, place, source);
      if (!isOther) continue;
      if (typeof value !== 'object') found.push({ path, value, suspicion });
      else if (isRow(value) && depth < LIMITS.nesting) walk(value, `${path}.`, depth + 1, place, found);
      else if (nestsDeeperThan(value, LIMITS.nesting - depth))
        source.problems.add({ ...nestedTooDeep(path.split('.')[0]!), record: place.id, row: place.line });
    }
    return found;
  };
  return (place) => walk(place.row, '', 1, place, []);
}

function meaningReader(setup: Setup, timeField: string | undefined): (path: string) => PathMeaning {
  const read = new Set([...setup.idFields.run, ...gradedFields(setup), ...namedFields(setup)]);
  // A workflow may pass the sheet's answers along under the sheet's own spelling of their names.
  const keyFieldOf = looseMatcher(keyFields(setup));
  const names = new Names(layoutOf(setup, 'run'));
  const lists = setup.outputs.flatMap((output) =>
    output.holds === 'list' ? [output.field, output.rejectedField] : [],
  );
  const required = [...setup.idFields.run, setup.routeField];
  const meantBy = (path: string): PathMeaning['meant'] => {
    const { fields, below } = names.read(path);
    const field = fields.find((one) => read.has(one) && !required.includes(one));
    if (field === undefined || read.has(path)) return undefined;
    if (below.length === 0) return { field, isEntry: false };
    return lists.includes(field) && names.isPiece(below[0]!) ? { field, isEntry: true } : undefined;
  };
  return (path) =>
    path.length > LIMITS.textLength
      ? { isOther: false, suspicion: undefined }
      : {
          isOther: !read.has(path) && !keyFieldOf(path) && path !== timeField,
          suspicion: suspicionOf(path),
          meant: meantBy(path),
        };
}

/** JSON names are exact, so `Error` or `topics.0` would otherwise pass for a record with no error or no topics. */
function checkMisspelt(path: string, meant: NonNullable<PathMeaning['meant']>, place: Place, source: Source): void {
  const { field, isEntry } = meant;
  if (!isEntry && fieldReader(field)(place.row) !== undefined) return;
  const remedy = source.cells ? 'spell it this way in the config' : `set ${settingName(source, 'text_cells')} to true`;
  const message = `${quote(path)} would not be read as ${quote(field)}. Send it under that very name, or ${remedy}.`;
  source.problems.add({ code: 'field_case', message, record: place.id, row: place.line, field });
}
