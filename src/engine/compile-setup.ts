import { asText } from '../spelling/text.ts';
import type { RouteClass } from './codes.ts';
import { vocabulary } from './outputs/label.ts';
import { AS_SPELLED } from './outputs/meaning.ts';
import { decimalOf } from './outputs/number.ts';
import { type Output, SIDE_IN_CONFIG, type Side } from './outputs/output.ts';
import { typeOf } from './outputs/types.ts';
import { compareText } from './records.ts';
import type { Config } from './schemas/config.ts';
import { type Group, ROUTES_OF_A_RULE, type Setup, setting, type Thresholds } from './setup.ts';

export function compileSetup(config: Config): Setup {
  const routesBy = config.routing.by ?? 'field';
  const routeField = routesBy === 'field' ? (config.routing.field ?? 'route') : undefined;
  const goldField = config.routing.gold_field;
  const outputs = inNameOrder(config.outputs).map(([name], index) => compileOutput(config, name, index, routeField));
  const groupsFrom = (side: Side): Group[] =>
    inNameOrder(config.groups ?? {}).flatMap(([name, { field, from = 'key' }]) =>
      from === SIDE_IN_CONFIG[side] ? { name, field } : [],
    );
  const routeOutput = outputs.find((output) => output.isRoute);
  const same = (config.routing.same ?? []).map((list) => [
    ...vocabulary(routeOutput ?? { equivalents: new Map() }, list),
  ]);
  return {
    config,
    idFields: { key: idFieldsOf(config, 'key'), run: idFieldsOf(config, 'run') },
    routesBy,
    routeField,
    goldField,
    failedField: config.failed_field === null ? undefined : (config.failed_field ?? 'error'),
    inputFields: [config.input_field ?? []].flat(),
    outputs,
    keyGroups: groupsFrom('key'),
    runGroups: groupsFrom('run'),
    classes: classesOf({ ...(routeField === undefined && ROUTES_OF_A_RULE), ...config.routing.map }),
    places: toFirstOfList(same),
    routeOutput,
    keyHasRoutes: goldField !== undefined || routeOutput !== undefined,
    // With no gold field the key's route is one of its values, so it counts even when only values do.
    routeCounts: config.wrong_when !== 'any_mismatch' || goldField === undefined,
    valuesCount: config.wrong_when !== 'gold_route',
    thresholds: compileThresholds(config, outputs),
  };
}

function compileThresholds({ thresholds }: Config, outputs: readonly Output[]): Thresholds {
  return {
    gates: outputs.flatMap((output) => {
      const threshold = setting(thresholds?.auto_publish, output.name);
      return threshold === undefined ? [] : { output, threshold, cap: 1 };
    }),
    gateUses: thresholds?.gate_uses ?? 'lead',
    floor: thresholds?.floor,
    floorOutputs: outputs.filter((output) => output.holds === 'list' && output.hasConfidence),
  };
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
    decimal: { key: decimalOf(config, 'key'), run: decimalOf(config, 'run') },
    fields: [],
    readAs: { key: settings.type, run: settings.type },
    isRoute: field === routeField,
    routes: new Set(field === routeField ? classesOf(config.routing.map ?? {}).keys() : []),
  };
  return type.compile(output, settings, config);
}

export function idFieldsOf(config: Config, side: Side): string[] {
  return [config.input?.[SIDE_IN_CONFIG[side]]?.id_field ?? config.id_field ?? 'id'].flat();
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
