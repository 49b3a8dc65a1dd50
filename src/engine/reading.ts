import type { Rules } from './rules.ts';

/** The settings that decided how a side's files were read. Stored content can be regraded only under the same ones. */
export type Reading = Record<string, string | readonly string[] | undefined>;

export function keyReading(rules: Rules): Reading {
  return Object.fromEntries([
    ['id_field', rules.idField],
    ['routing.gold_field', rules.goldField],
    ['input_field', rules.inputFields],
    ['trap_field', rules.config.trap_field],
    ['duplicate_of_field', rules.config.duplicate_of_field],
    ...rules.keyGroups.map(({ name, field }) => [`groups.${name}`, field]),
    ...rules.outputs.flatMap(({ name, type, keyField }) => [
      [`outputs.${name}`, type === 'set' ? 'set' : 'label'],
      [`outputs.${name}.key_field`, keyField],
    ]),
  ]);
}

export function runReading(rules: Rules): Reading {
  return Object.fromEntries([
    ['id_field', rules.idField],
    ['routing.field', rules.routeField],
    ['failed_field', rules.failedField],
    ...rules.outputs.flatMap((output) => [
      [`outputs.${output.name}`, output.type === 'set' ? 'set' : 'label'],
      [`outputs.${output.name}.field`, output.field],
      [`outputs.${output.name}.value_key`, output.valueKey],
      [`outputs.${output.name}.confidence_key`, output.confidenceKey],
      [`outputs.${output.name}.rejected_field`, output.rejectedField],
      [`outputs.${output.name}.confidence_field`, output.confidenceField],
      [`outputs.${output.name}.decline.field`, output.declineField],
    ]),
  ]);
}

/** The first setting on which two readings differ, if any. */
export function differingSetting(a: Reading, b: Reading): string | undefined {
  return Object.keys({ ...a, ...b }).find((name) => JSON.stringify(a[name]) !== JSON.stringify(b[name]));
}

/** Every field that a key is read from, the id aside. */
export function keyFields(rules: Rules): string[] {
  return [
    rules.goldField,
    ...rules.outputs.map((output) => output.keyField),
    rules.config.trap_field,
    rules.config.duplicate_of_field,
    ...rules.keyGroups.map((group) => group.field),
    ...rules.inputFields,
  ].filter((field) => field !== undefined);
}

/** The run fields that become a record's route, values and failed-call flag. */
export function gradedFields(rules: Rules): string[] {
  return [
    rules.routeField,
    ...rules.outputs.flatMap((output) => [
      output.field,
      output.rejectedField,
      output.confidenceField,
      output.declineField,
    ]),
    rules.failedField,
    'scored',
  ].filter((field) => field !== undefined);
}

/** The run fields that the judging looks up by name. */
export function namedFields(rules: Rules): string[] {
  return [
    ...rules.thresholds.gates.map((gate) => gate.threshold),
    rules.config.whatif?.movable_field,
    ...rules.runGroups.map((group) => group.field),
  ].filter((field) => typeof field === 'string');
}
