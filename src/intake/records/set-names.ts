import { memoize } from '../../engine/maps.ts';
import type { Setup } from '../../engine/setup.ts';
import { quote } from '../../engine/words.ts';
import { TABLE_LIMITS } from '../../limits.ts';
import { byNames, fieldReader, isBlank, isRow, type Row } from '../fields.ts';
import { Names, stepsOf } from '../formats/names.ts';
import type { Clerk } from './clerk.ts';
import { layoutOf } from './sheet.ts';

type Check = (value: unknown, row: Row) => void;

/** JSON names are exact, and an absent set has no values. So `Topics` or `topics.0` would pass for an empty set. */
export function setNamesChecker(clerk: Clerk, setup: Setup): (row: Row) => void {
  const sets = setup.outputs
    .flatMap(({ type, field, rejectedField }) => (type === 'set' ? [field, rejectedField] : []))
    .filter((field) => field !== undefined);
  if (clerk.cells || sets.length === 0) return () => {};
  const names = new Names(layoutOf(setup, clerk.side));
  const remedy = `Send one list under that very name, or set ${clerk.setting('text_cells')} to true.`;

  const checkOf = (path: string, depth: number): Check | null => {
    const { fields, below } = names.read(path);
    const field = fields.find((one) => sets.includes(one));
    if (field === undefined) return depth > 1 ? checkInside(`${path}.`, depth - 1) : null;
    if (path === field) return null;
    if (below.length > 0 && !names.isPiece(below[0]!)) return null;
    const read = fieldReader(field);
    return (value, row) => {
      if (isBlank(value) || (below.length === 0 && read(row) !== undefined)) return;
      clerk.object('field_case', field, `${quote(path)} would not be read as ${quote(field)}. ${remedy}`);
    };
  };

  // Records repeat their names, so what each name means is worked out once.
  const checkInside = (prefix: string, depth: number): Check => {
    const checkFor = memoize((name: string) => checkOf(prefix + name, depth), TABLE_LIMITS.fields);
    const checksIn = byNames((names) => names.filter(checkFor).map((name) => ({ name, check: checkFor(name)! })));
    return (holder, row) => {
      if (!isRow(holder)) return;
      const checks = checksIn(holder);
      for (let i = 0; i < checks.length; i++) checks[i]!.check(holder[checks[i]!.name], row);
    };
  };

  const check = checkInside('', Math.max(...sets.map((field) => stepsOf(field).length)));
  return (row) => check(row, row);
}
