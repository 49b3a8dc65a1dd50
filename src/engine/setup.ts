import { asText } from '../spelling/text.ts';
import { FINDINGS, type FindingCode, type RouteClass, type Severity } from './codes.ts';
import { compareText } from './records.ts';
import type { Config, OutputConfig } from './schemas/config.ts';

/** The marks in a cell, unless the config's `input` settings name others. */
export const LIST_SEPARATOR = '|';
export const CONFIDENCE_SEPARATOR = '@';

export interface Output {
  name: string;
  /** Its place in a record's lists of values and slots. */
  index: number;
  type: OutputConfig['type'];
  /** Whether a record has one value of it, or a list of any number. */
  holds: 'one' | 'list';
  field: string;
  keyField: string;
  valueKey: string;
  confidenceKey: string;
  rejectedField: string | undefined;
  confidenceField: string | undefined;
  declineField: string | undefined;
  /** Each label's rank, low to high. Empty for a set. */
  labels: ReadonlyMap<string, number>;
  /** The vocabulary, or null when any value is allowed. */
  allowed: ReadonlySet<string> | null;
  declines: ReadonlySet<string>;
  canDecline: boolean;
  /** From each name to the first of its list. */
  equivalents: ReadonlyMap<string, string>;
  nearMissSteps: number;
  /** Read from the route's own field, so a mistake in it is the route's. */
  isRoute: boolean;
}

export interface Gate {
  output: Output;
  /** A number, or the run field that holds each record's own. */
  threshold: number | string;
  /** The most that a threshold can be. Only a what-if lowers it. */
  cap: number;
}

interface Group {
  name: string;
  field: string;
}

/** The lines that a workflow promises to keep. A what-if moves them. */
export interface Thresholds {
  gates: readonly Gate[];
  gateUses: 'lead' | 'weakest';
  floor: number | undefined;
}

/** A config with its defaults filled in and its lists made into look-ups. */
export interface Setup {
  config: Config;
  idField: string;
  routeField: string;
  goldField: string | undefined;
  failedField: string | undefined;
  inputFields: readonly string[];
  outputs: readonly Output[];
  keyGroups: readonly Group[];
  runGroups: readonly Group[];
  classes: ReadonlyMap<string, RouteClass>;
  routeCounts: boolean;
  valuesCount: boolean;
  thresholds: Thresholds;
}

export function compileSetup(config: Config): Setup {
  const routeField = config.routing.field ?? 'route';
  const goldField = config.routing.gold_field;
  const outputs = inNameOrder(config.outputs).map(([name], index) => compileOutput(config, name, index, routeField));
  const groupsFrom = (side: string): Group[] =>
    inNameOrder(config.groups ?? {}).flatMap(([name, { field, from = 'key' }]) =>
      from === side ? { name, field } : [],
    );
  const gates = outputs.flatMap((output) => {
    const threshold = setting(config.thresholds?.auto_publish, output.name);
    return threshold === undefined ? [] : { output, threshold, cap: 1 };
  });
  return {
    config,
    idField: config.id_field ?? 'id',
    routeField,
    goldField,
    failedField: config.failed_field === null ? undefined : (config.failed_field ?? 'error'),
    inputFields: [config.input_field ?? []].flat(),
    outputs,
    keyGroups: groupsFrom('key'),
    runGroups: groupsFrom('predictions'),
    classes: new Map(Object.entries(config.routing.map).map(([route, goes]) => [asText(route), goes])),
    // Both count by default. Without a gold field no route is expected, so only the values can.
    routeCounts: config.wrong_when !== 'any_mismatch',
    valuesCount: config.wrong_when !== 'gold_route',
    thresholds: { gates, gateUses: config.thresholds?.gate_uses ?? 'lead', floor: config.thresholds?.floor },
  };
}

export function severityOf(setup: Setup, code: FindingCode): Severity {
  return setup.config.severity?.[code] ?? FINDINGS[code].severity;
}

export function firstName(output: Pick<Output, 'equivalents'>, value: string): string {
  return output.equivalents.get(value) ?? value;
}

export function outputNamed(setup: Setup, name: string): Output | undefined {
  return setup.outputs.find((output) => output.name === name);
}

/** An output may be called `constructor`, so a plain index will not do. */
export function setting<T>(byOutput: Readonly<Record<string, T>> | undefined, name: string): T | undefined {
  return byOutput && Object.hasOwn(byOutput, name) ? byOutput[name] : undefined;
}

function compileOutput(config: Config, name: string, index: number, routeField: string): Output {
  const output = config.outputs[name]!;
  const lists = (setting(config.equivalents, name) ?? []).map((list) => list.map(asText));
  const equivalents = new Map(lists.flatMap((list) => list.map((other) => [other, list[0]!] as const)));
  const vocabulary = (values: readonly (string | number | boolean)[] = []): Set<string> =>
    new Set(values.map((value) => firstName({ equivalents }, asText(value))));

  const isSet = output.type === 'set';
  const labels = vocabulary(isSet ? [] : output.labels);
  const listed = setting(config.allowed_values, name);
  const allowed = listed ? vocabulary(listed) : null;
  const decline = output.type === 'label' ? output.decline : undefined;
  const field = output.field ?? name;
  return {
    name,
    index,
    type: output.type,
    holds: isSet ? 'list' : 'one',
    field,
    keyField: output.key_field ?? field,
    valueKey: output.value_key ?? 'value',
    confidenceKey: output.confidence_key ?? 'confidence',
    rejectedField: isSet ? output.rejected_field : undefined,
    confidenceField: isSet ? undefined : output.confidence_field,
    declineField: decline?.field,
    labels: new Map([...labels].map((label, rank) => [label, rank])),
    allowed: isSet ? allowed : new Set([...labels].filter((label) => allowed?.has(label) ?? true)),
    declines: vocabulary(decline?.values),
    canDecline: decline !== undefined,
    equivalents,
    nearMissSteps: output.type === 'ordinal' ? (output.near_miss_steps ?? 1) : 0,
    isRoute: field === routeField,
  };
}

function inNameOrder<T>(named: Record<string, T>): [string, T][] {
  return Object.entries(named).sort(([a], [b]) => compareText(a, b));
}
