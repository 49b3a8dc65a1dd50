import { Config } from '../../engine/schemas/config.ts';
import { quote } from '../../engine/words.ts';
import type { Column } from '../../intake/survey.ts';
import { validate } from '../../intake/validate.ts';
import { Refusal } from '../../refusal.ts';
import { partsOf } from '../common/fields.ts';
import { guessInnerNames } from './guesses.ts';
import { LINE_BREAK, type OutputPick, type Picks, readTarget } from './picks.ts';
import type { Sources } from './sources.ts';
import { rowsOf } from './steps/rows.ts';

/** The config that the set-up's answers amount to. */
export function configFrom(values: URLSearchParams, picks: Picks, sources: Sources, runColumns: Column[]): Config {
  const map = routeMap(values);
  const fields = picks.outputs.map((output) => output.run);
  const outputs = picks.outputs.map((pick, i) => ({
    name: shortName(pick.run, fields),
    gate: pick.gate,
    settings: outputFrom(pick, partsOf(values.get(`routes.labels.${i}`), '\n'), runColumns),
  }));
  if (new Set(outputs.map(({ name }) => name)).size < outputs.length)
    throw new Refusal(422, 'bad_setting', 'Two outputs read the same column of the run. Go back and remove one.');
  // A workflow that only routes still needs an output, and the route is it.
  const routeOnly = { route: { type: 'label', field: picks.route, key_field: picks.gold, labels: Object.keys(map) } };
  const config = {
    id_field: picks.id,
    input_field: picks.inputs.length > 1 ? picks.inputs : picks.inputs[0],
    input: {
      key: { ...sources.key.settings, list_separator: picks.keySeparator?.replace(LINE_BREAK, '\n') },
      predictions: {
        ...sources.run.settings,
        list_separator: picks.runSeparator?.replace(LINE_BREAK, '\n'),
        confidence_separator: picks.confidenceSeparator,
        decimal: picks.decimal,
        text_cells: Boolean(picks.textCells) || spellsLists(picks, runColumns) || undefined,
      },
    },
    outputs:
      outputs.length === 0 ? routeOnly : Object.fromEntries(outputs.map(({ name, settings }) => [name, settings])),
    routing: { field: picks.route, gold_field: picks.gold, map },
    wrong_when: picks.gold && outputs.length > 0 ? values.get('routes.wrong_when') : undefined,
    thresholds: { auto_publish: Object.fromEntries(outputs.map(({ name, gate }) => [name, gate])) },
    trap_field: picks.trap,
    duplicate_of_field: picks.duplicateOf,
    groups: Object.fromEntries(picks.groups.map((field) => [shortName(field, picks.groups), { field }])),
    release: { max_silent_error_rate: readTarget(values) },
  };
  return validate(Config, withoutBlanks(config), 'set-up');
}

function routeMap(values: URLSearchParams): Record<string, string> {
  const rows = rowsOf(values, 'routes.map', ['name']).map((row) => [row.get('name')!.trim(), row.get('goes')] as const);
  const unexplained = rows.find(([, goes]) => !goes);
  if (unexplained) throw new Refusal(422, 'bad_setting', `Say what the route ${quote(unexplained[0])} means.`);
  if (!rows.some(([, goes]) => goes === 'auto'))
    throw new Refusal(
      422,
      'bad_config',
      'No route goes out unseen, so there could be no silent error. Mark the one that does.',
    );
  return Object.fromEntries(rows) as Record<string, string>;
}

function outputFrom({ key, run, type, extra }: OutputPick, labels: string[], runColumns: Column[]): object {
  const column = runColumns.find(({ name }) => name === run);
  const common = { type, field: run, key_field: key, ...(column && guessInnerNames(column)) };
  return type === 'set' ? { ...common, rejected_field: extra } : { ...common, labels, confidence_field: extra };
}

/** Whether a JSON run has its lists as text, as a tool that reads them from a sheet sends them. */
function spellsLists({ outputs }: Picks, runColumns: Column[]): boolean {
  const sets = outputs.filter(({ type }) => type === 'set').map(({ run }) => run);
  return runColumns.some(
    ({ name, isList, tabular, cells }) => sets.includes(name) && !isList && !tabular && cells.some(Boolean),
  );
}

/** The last step of a path, unless another of the paths ends the same way. */
function shortName(path: string, all: string[]): string {
  const lastOf = (name: string): string => name.split('.').at(-1)!;
  return all.filter((other) => lastOf(other) === lastOf(path)).length > 1 ? path : lastOf(path) || path;
}

/** What was left blank is left out, and so is a section with nothing else in it. */
function withoutBlanks(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value ?? undefined;
  const entries = Object.entries(value)
    .map(([name, part]) => [name, withoutBlanks(part)])
    .filter(([, part]) => part !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
