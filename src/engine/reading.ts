import type { Key } from './records.ts';
import type { Setup } from './setup.ts';

/**
 * These are the settings that decided how a side's files were read. Stored content can be regraded only under the same
 * ones.
 */
export type Reading = Record<string, string | readonly string[] | undefined>;

export function keyReading(setup: Setup): Reading {
  return Object.fromEntries([
    ['id_field', asSetting(setup.idFields.key)],
    ['routing.gold_field', setup.goldField],
    ['input_field', setup.inputFields],
    ['trap_field', setup.config.trap_field],
    ['duplicate_of_field', setup.config.duplicate_of_field],
    ...setup.keyGroups.map(({ name, field }) => [`groups.${name}`, field]),
    ...setup.outputs.flatMap(({ name, readAs, keyField }) => [
      [`outputs.${name}`, readAs.key],
      [`outputs.${name}.key_field`, keyField],
    ]),
  ]);
}

export function runReading(setup: Setup): Reading {
  return Object.fromEntries([
    ['id_field', asSetting(setup.idFields.run)],
    ['input.predictions.confidence_scale', setup.config.input?.predictions?.confidence_scale?.toString()],
    ['routing.field', setup.routeField],
    ['failed_field', setup.failedField],
    ...setup.outputs.flatMap((output) => [
      [`outputs.${output.name}`, output.readAs.run],
      [`outputs.${output.name}.field`, output.field],
      [`outputs.${output.name}.value_key`, output.valueKey],
      [`outputs.${output.name}.confidence_key`, output.confidenceKey],
      [`outputs.${output.name}.rejected_field`, output.rejectedField],
      [`outputs.${output.name}.confidence_field`, output.confidenceField],
      [`outputs.${output.name}.decline.field`, output.declineField],
    ]),
  ]);
}

export function differingSetting(a: Reading, b: Reading): string | undefined {
  return Object.keys({ ...a, ...b }).find((name) => JSON.stringify(a[name]) !== JSON.stringify(b[name]));
}

export function inputFieldsOf(reading: Reading): readonly string[] {
  return reading.input_field as readonly string[];
}

/** Listing the input fields in another order changes no input, so a key goes on being read in the order it was frozen in. */
export function inFrozenOrder(setup: Setup, frozen: Reading | undefined): Setup {
  return frozen && isReordered(setup.inputFields, inputFieldsOf(frozen))
    ? { ...setup, inputFields: inputFieldsOf(frozen) }
    : setup;
}

/** Names the first setting by which a config would read a frozen key's file differently, if any. */
export function differingKeySetting(setup: Setup, frozen: Reading): string | undefined {
  return differingSetting(keyReading(inFrozenOrder(setup, frozen)), frozen);
}

/** Puts a key's inputs in another key's order, so that the two can be compared place by place. */
export function withInputsReordered(key: Key, own: Reading, other: Reading): Key {
  const from = inputFieldsOf(own);
  const to = inputFieldsOf(other);
  if (!isReordered(from, to)) return key;
  return key.map((record) => ({ ...record, inputs: to.map((field) => record.inputs[from.indexOf(field)]!) }));
}

function isReordered(a: readonly string[], b: readonly string[]): boolean {
  const text = JSON.stringify;
  return text(a) !== text(b) && text(a.toSorted()) === text(b.toSorted());
}

/** Lists every field that a key is read from, except the id. */
export function keyFields(setup: Setup): string[] {
  return [
    setup.goldField,
    ...setup.outputs.map((output) => output.keyField),
    setup.config.trap_field,
    setup.config.duplicate_of_field,
    ...setup.keyGroups.map((group) => group.field),
    ...setup.inputFields,
  ].filter((field) => field !== undefined);
}

/** Lists the run fields that become a record's route, values and failed-call flag. */
export function gradedFields(setup: Setup): string[] {
  return [
    setup.routeField,
    ...setup.outputs.flatMap((output) => [
      output.field,
      output.rejectedField,
      output.confidenceField,
      output.declineField,
    ]),
    setup.failedField,
    'scored',
  ].filter((field) => field !== undefined);
}

/** Lists the run fields that the judging looks up by name. */
export function namedFields(setup: Setup): string[] {
  return [
    ...setup.thresholds.gates.map((gate) => gate.threshold),
    setup.config.whatif?.movable_field,
    ...setup.runGroups.map((group) => group.field),
  ].filter((field) => typeof field === 'string');
}

/** Readings are stored, and the older ones hold a single id field as text. */
function asSetting(fields: readonly string[]): string | readonly string[] {
  return fields.length === 1 ? fields[0]! : fields;
}
