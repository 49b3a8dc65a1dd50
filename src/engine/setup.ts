import { asText } from '../spelling/text.ts';
import { FINDINGS, type FindingCode, type RouteClass, type Severity } from './codes.ts';
import { vocabulary } from './outputs/label.ts';
import { AS_SPELLED } from './outputs/meaning.ts';
import { firstName, type Output } from './outputs/output.ts';
import { typeOf } from './outputs/types.ts';
import { compareText } from './records.ts';
import type { Config } from './schemas/config.ts';

/** The marks in a cell, unless the config's `input` settings name others. */
export const LIST_SEPARATOR = '|';
export const CONFIDENCE_SEPARATOR = '@';

export const ROUTES_OF_A_RULE = { auto: 'auto', review: 'review' } as const;

export { firstName, type Output };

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
  /** The floor applies to the outputs that hold lists, as only they can do without a value. */
  floorOutputs: readonly Output[];
}

/** A config with its defaults filled in and its lists made into look-ups. */
export interface Setup {
  config: Config;
  /** The fields that make a record's id, in each side's files. There is usually one. */
  idFields: Record<'key' | 'predictions', readonly string[]>;
  /** Whether a run's file says where each record went, or that follows from a rule. */
  routesBy: 'field' | 'gate' | 'all_auto';
  /** There is none when the routes follow from a rule. */
  routeField: string | undefined;
  goldField: string | undefined;
  failedField: string | undefined;
  inputFields: readonly string[];
  outputs: readonly Output[];
  keyGroups: readonly Group[];
  runGroups: readonly Group[];
  classes: ReadonlyMap<string, RouteClass>;
  /** From each route under `routing.same` to the first of its list. */
  places: ReadonlyMap<string, string>;
  /** The output that is read from the route's own field, as a router's label is. */
  routeOutput: Output | undefined;
  /** The key says where each record should go, in a gold field or as its value for the route's output. */
  keyHasRoutes: boolean;
  /** Whether the key's route, and whether a wrong or missing value, makes a record unfit to go out. */
  routeCounts: boolean;
  valuesCount: boolean;
  thresholds: Thresholds;
}

export function compileSetup(config: Config): Setup {
  const routesBy = config.routing.by ?? 'field';
  const routeField = routesBy === 'field' ? (config.routing.field ?? 'route') : undefined;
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
  const routeOutput = outputs.find((output) => output.isRoute);
  const same = (config.routing.same ?? []).map((list) => [
    ...vocabulary(routeOutput ?? { equivalents: new Map() }, list),
  ]);
  return {
    config,
    idFields: { key: idFieldsOf(config, 'key'), predictions: idFieldsOf(config, 'predictions') },
    routesBy,
    routeField,
    goldField,
    failedField: config.failed_field === null ? undefined : (config.failed_field ?? 'error'),
    inputFields: [config.input_field ?? []].flat(),
    outputs,
    keyGroups: groupsFrom('key'),
    runGroups: groupsFrom('predictions'),
    classes: classesOf({ ...(routeField === undefined && ROUTES_OF_A_RULE), ...config.routing.map }),
    places: toFirstOfList(same),
    routeOutput,
    keyHasRoutes: goldField !== undefined || routeOutput !== undefined,
    // With no gold field the key's route is one of its values, so it counts even when only values do.
    routeCounts: config.wrong_when !== 'any_mismatch' || goldField === undefined,
    valuesCount: config.wrong_when !== 'gold_route',
    thresholds: {
      gates,
      gateUses: config.thresholds?.gate_uses ?? 'lead',
      floor: config.thresholds?.floor,
      floorOutputs: outputs.filter((output) => output.holds === 'list' && output.hasConfidence),
    },
  };
}

export function severityOf(setup: Setup, code: FindingCode): Severity {
  return setup.config.severity?.[code] ?? FINDINGS[code].severity;
}

export function outputNamed(setup: Setup, name: string): Output | undefined {
  return setup.outputs.find((output) => output.name === name);
}

/** An output may be called `constructor`, so a plain index will not do. */
export function setting<T>(byOutput: Readonly<Record<string, T>> | undefined, name: string): T | undefined {
  return byOutput && Object.hasOwn(byOutput, name) ? byOutput[name] : undefined;
}

function compileOutput(config: Config, name: string, index: number, routeField: string | undefined): Output {
  const settings = config.outputs[name]!;
  const type = typeOf(settings);
  const equivalents = toFirstOfList((setting(config.equivalents, name) ?? []).map((list) => list.map(asText)));
  const allowed = setting(config.allowed_values, name);
  const field = settings.field ?? name;
  const output: Output = {
    name,
    index,
    type: settings.type,
    holds: type.holds,
    field,
    keyField: settings.key_field ?? field,
    valueKey: ('value_key' in settings && settings.value_key) || 'value',
    confidenceKey: ('confidence_key' in settings && settings.confidence_key) || 'confidence',
    rejectedField: undefined,
    confidenceField: undefined,
    declineField: undefined,
    labels: new Map(),
    allowed: allowed ? vocabulary({ equivalents }, allowed) : null,
    declines: new Set(),
    canDecline: false,
    equivalents,
    nearMissSteps: 0,
    hasConfidence: true,
    reader: AS_SPELLED,
    fields: [],
    readAs: { key: settings.type, run: settings.type },
    isRoute: field === routeField,
    routes: new Set(field === routeField ? classesOf(config.routing.map ?? {}).keys() : []),
  };
  return type.compile(output, settings, config);
}

function idFieldsOf(config: Config, side: keyof Setup['idFields']): string[] {
  return [config.input?.[side]?.id_field ?? config.id_field ?? 'id'].flat();
}

function classesOf(map: Record<string, RouteClass>): Map<string, RouteClass> {
  return new Map(Object.entries(map).map(([route, goes]) => [asText(route), goes]));
}

function toFirstOfList(lists: readonly string[][]): Map<string, string> {
  return new Map(lists.flatMap((list) => list.map((name) => [name, list[0]!] as const)));
}

function inNameOrder<T>(named: Record<string, T>): [string, T][] {
  return Object.entries(named).sort(([a], [b]) => compareText(a, b));
}
