import { gradedFields, keyFields, namedFields } from '../../engine/reading.ts';
import type { Setup } from '../../engine/setup.ts';
import { quote } from '../../engine/words.ts';
import { byNames, fieldReader, isRow, type Row } from '../fields.ts';
import { looseMatcher } from '../formats/names.ts';
import type { Clerk } from './clerk.ts';

// JSON names are exact. Where a field may be absent, `Error` for `error` would pass for its absence without a word.

export type RowCheck = (row: Row) => void;

/** Checks of a run's row for the fields that it need not have. */
export function optionalFieldChecks(clerk: Clerk, setup: Setup): RowCheck[] {
  const required = [setup.idField, setup.routeField, ...setup.outputs.map((output) => output.field)];
  const checkedElsewhere = [...required, ...setup.outputs.flatMap((output) => output.rejectedField ?? [])];
  const optional = [...gradedFields(setup), ...namedFields(setup)].filter((field) => !checkedElsewhere.includes(field));
  const namesIn = (parent: string, fields: string[]): string[] =>
    fields.filter((field) => parentOf(field) === parent).map((field) => field.slice(field.lastIndexOf('.') + 1));
  return [...new Set(optional.map(parentOf))].map((parent) => {
    const check = lookAlikeChecker(
      clerk,
      namesIn(parent, optional),
      namesIn(parent, [...checkedElsewhere, ...keyFields(setup)]),
    );
    return parent === '' ? check : within(parent, check);
  });
}

/** Objects when a holder lacks one of the optional names, and has it in another case or spacing. */
export function lookAlikeChecker(clerk: Clerk, optional: string[], otherwiseRead: string[], field?: string): RowCheck {
  const match = looseMatcher(optional);
  const lookAlikesIn = byNames((names, holder) =>
    names.filter((name) => {
      const meant = match(name);
      return meant !== undefined && !Object.hasOwn(holder, meant) && !otherwiseRead.includes(name);
    }),
  );
  const object = (name: string): void => {
    const meant = match(name)!;
    const cause = `${quote(name)} would not be read, as it differs from ${quote(meant)} by letter case or spacing.`;
    clerk.object('field_case', field ?? meant, `${cause} Rename it, or spell it this way in the config.`);
  };
  return (holder) => lookAlikesIn(holder).forEach(object);
}

function within(parent: string, check: RowCheck): RowCheck {
  const read = fieldReader(parent);
  return (row) => {
    const holder = read(row);
    if (isRow(holder)) check(holder);
  };
}

function parentOf(field: string): string {
  return field.split('.').slice(0, -1).join('.');
}
