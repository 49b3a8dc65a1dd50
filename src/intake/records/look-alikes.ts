import { gradedFields, keyFields, namedFields } from '../../engine/reading.ts';
import type { Rules } from '../../engine/rules.ts';
import { quote } from '../../engine/words.ts';
import { fieldReader, isRow, type Row } from '../fields.ts';
import { looseMatcher } from '../formats/names.ts';
import type { Clerk } from './clerk.ts';

// JSON names are exact. Where a field may be absent, `Error` for `error` would pass for its absence without a word.

/** Checks a run's row for the fields that it need not have. */
export function optionalFieldsChecker(clerk: Clerk, rules: Rules): (row: Row) => void {
  const required = [rules.idField, rules.routeField, ...rules.outputs.map((output) => output.field)];
  const checkedElsewhere = [...required, ...rules.outputs.flatMap((output) => output.rejectedField ?? [])];
  const optional = [...gradedFields(rules), ...namedFields(rules)].filter((field) => !checkedElsewhere.includes(field));
  const namesIn = (parent: string, fields: string[]): string[] =>
    fields.filter((field) => parentOf(field) === parent).map((field) => field.slice(field.lastIndexOf('.') + 1));
  const checks = [...new Set(optional.map(parentOf))].map((parent) => ({
    read: parent === '' ? (row: Row) => row : fieldReader(parent),
    check: lookAlikeChecker(
      clerk,
      namesIn(parent, optional),
      namesIn(parent, [...checkedElsewhere, ...keyFields(rules)]),
    ),
  }));
  return (row) => {
    for (const { read, check } of checks) {
      const holder = read(row);
      if (isRow(holder)) check(holder);
    }
  };
}

/** Objects when a holder lacks one of the optional names, and has it in another case or spacing. */
export function lookAlikeChecker(
  clerk: Clerk,
  optional: string[],
  otherwiseRead: string[],
  field?: string,
): (holder: Row) => void {
  const match = looseMatcher(optional);
  const [[firstRead], [firstOptional]] = [otherwiseRead, optional];
  return (holder) => {
    for (const name in holder) {
      // Nearly every value object has just these two.
      if (name === firstRead || name === firstOptional) continue;
      const meant = match(name);
      if (meant === undefined || Object.hasOwn(holder, meant) || otherwiseRead.includes(name)) continue;
      const cause = `${quote(name)} would not be read, as it differs from ${quote(meant)} by letter case or spacing.`;
      clerk.object('field_case', field ?? meant, `${cause} Rename it, or spell it this way in the config.`);
    }
  };
}

function parentOf(field: string): string {
  return field.split('.').slice(0, -1).join('.');
}
