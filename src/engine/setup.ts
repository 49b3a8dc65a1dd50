import { FINDINGS, type FindingCode, type RouteClass, type Severity } from './codes.ts';
import { firstName, type Output } from './outputs/output.ts';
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

export interface Group {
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
