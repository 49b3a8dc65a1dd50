import { FINDINGS, type FindingCode, type RouteClass, type Severity } from './codes.ts';
import { firstName, type Output, type Side } from './outputs/output.ts';
import type { Config } from './schemas/config.ts';

/** These are the marks in a cell, unless the config's `input` settings name others. */
export const LIST_SEPARATOR = '|';
export const CONFIDENCE_SEPARATOR = '@';

export const ROUTES_OF_A_RULE = { auto: 'auto', review: 'review' } as const;

export { firstName, type Output };

export interface Gate {
  output: Output;
  /** This is a number, or the run field that holds each record's own. */
  threshold: number | string;
  /** No threshold counts for more than this. It is 1 unless a what-if lowers it. */
  cap: number;
}

export interface Group {
  name: string;
  field: string;
}

/** A workflow promises to keep to these, and a what-if moves them. */
export interface Thresholds {
  gates: readonly Gate[];
  gateUses: 'lead' | 'weakest';
  floor: number | undefined;
  /** The floor applies to the outputs that hold lists, as only they can do without a value. */
  floorOutputs: readonly Output[];
}

/** A set-up is a config with its defaults filled in and its lists made into look-ups. */
export interface Setup {
  config: Config;
  /** These are the fields that make a record's id, in each side's files. There is usually one. */
  idFields: Record<Side, readonly string[]>;
  /** Either a field of the run's file says where each record went, or that follows from a rule. */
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
  /** This maps each route under `routing.same` to the first of its list. */
  places: ReadonlyMap<string, string>;
  /** This is the output that is read from the route's own field, as a router's label is. */
  routeOutput: Output | undefined;
  /** The key says where each record should go, in a gold field or as its value for the route's output. */
  keyHasRoutes: boolean;
  /** The key's route can make a record unfit to go out. */
  routeCounts: boolean;
  /** A wrong or missing value makes a record unfit to go out. */
  valuesCount: boolean;
  thresholds: Thresholds;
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
