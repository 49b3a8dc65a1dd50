import { sortedJson } from '../../engine/canonical.ts';
import type { RouteClass } from '../../engine/codes.ts';
import { idFieldsOf } from '../../engine/compile-setup.ts';
import type { Config, OutputConfig } from '../../engine/schemas/config.ts';
import { setting } from '../../engine/setup.ts';
import { isRow, own } from '../../intake/fields.ts';
import { configFrom } from './config.ts';
import { answersOf } from './output-types.ts';

type Value = string | number | boolean;

export interface OutputAnswers {
  /** A new output has no name yet. It is named after its column. */
  name?: string;
  type?: OutputConfig['type'];
  field?: string;
  key_field?: string;
  gate?: number | string;
  equivalents?: Value[][];
  /** An ordinal's labels are asked for apart from a plain label's, because they must be listed, and in order. */
  scale?: Value[];
  parts?: PartAnswers[];
  dropped?: boolean;
  [setting: string]: unknown;
}

interface PartAnswers {
  name?: string;
  type?: OutputConfig['type'];
  [setting: string]: unknown;
}

export interface RouteAnswers {
  name?: string;
  goes?: RouteClass | 'unused';
  /** The set-up shows how many records of each file have the route. One that was typed in has no counts. */
  seen?: { inRun: number; inKey: number };
}

/**
 * These are the answers to the forms' questions, which may be unfinished or wrong. What the config keeps by name is
 * kept in lists here, so that the name of a form's field can be the path to its answer.
 */
export interface Answers extends Omit<Config, 'outputs' | 'routing' | 'groups'> {
  routing: Omit<Config['routing'], 'map'>;
  ids: Record<'key' | 'predictions', string[]>;
  outputs: OutputAnswers[];
  routes: RouteAnswers[];
  otherRoutes?: RouteClass;
  routesDiffer?: boolean;
  inputs: string[];
  groupFields: string[];
  groups?: Config['groups'];
  hasNoFailedField?: boolean;
}

export function answersFrom(config: Config): Answers {
  const { map = {}, ...routing } = config.routing;
  return structuredClone({
    ...config,
    routing: { by: 'field', field: 'route', ...routing },
    ids: { key: idFieldsOf(config, 'key'), predictions: idFieldsOf(config, 'run') },
    outputs: Object.entries(config.outputs).map(([name, output]) => outputAnswers(config, name, output)),
    routes: Object.entries(map).map(([name, goes]) => ({ name, goes })),
    routesDiffer: routing.same?.length === 0,
    inputs: [config.input_field ?? []].flat(),
    groupFields: Object.values(config.groups ?? {}).flatMap(({ field, from }) => (from === 'predictions' ? [] : field)),
    hasNoFailedField: config.failed_field === null,
  });
}

/**
 * Only the settings whose answers were changed are replaced, so that saving a form keeps those that it never asked for.
 */
export function changedConfig(config: Config, answers: Answers): unknown {
  return withChanges(config, configFrom(answersFrom(config)), configFrom(answers));
}

function outputAnswers(config: Config, name: string, output: OutputConfig): OutputAnswers {
  return {
    field: name,
    key_field: name,
    ...answersOf(output),
    name,
    gate: setting(config.thresholds?.auto_publish, name),
    equivalents: setting(config.equivalents, name),
  };
}

function withChanges(original: unknown, before: unknown, after: unknown): unknown {
  if (sortedJson([before ?? null]) === sortedJson([after ?? null]) && (before === undefined) === (after === undefined))
    return original;
  if (!isRow(original) || !isRow(after)) return after;
  const changed = Object.keys({ ...original, ...after }).map((name) => [
    name,
    withChanges(own(original, name), own(before, name), own(after, name)),
  ]);
  return Object.fromEntries(changed.filter(([, value]) => value !== undefined));
}
