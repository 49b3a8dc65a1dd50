import { quote } from '../../engine/words.ts';
import { isRow } from '../../intake/fields.ts';
import { badAnswer } from '../common/fields.ts';
import type { Answers, OutputAnswers } from './answers.ts';
import { checkConditions } from './conditions.ts';
import { settingsOf } from './output-types.ts';

type NamedOutput = OutputAnswers & { name: string };

/** A setting that is at its default is left out, so that the config is as short as one written by hand. */
export function configFrom(answers: Answers): unknown {
  const { ids, routes, otherRoutes, routesDiffer, inputs, groupFields, hasNoFailedField, ...settings } = answers;
  checkConditions(settings.live?.suspect_if);
  const outputs = namedOutputs(answers);
  const byOutput = (value: (output: NamedOutput) => unknown): object =>
    Object.fromEntries(outputs.map((output) => [output.name, value(output)]));
  const hasOneId = JSON.stringify(ids.key) === JSON.stringify(ids.predictions);
  const side = (name: 'key' | 'predictions'): object => ({
    ...settings.input?.[name],
    id_field: hasOneId ? undefined : oneOrSeveral(ids[name]),
  });
  return withoutBlanks({
    ...settings,
    id_field: hasOneId ? unless('id', oneOrSeveral(ids.key)) : undefined,
    input_field: oneOrSeveral(inputs),
    failed_field: hasNoFailedField ? null : (settings.failed_field ?? undefined),
    input: { key: side('key'), predictions: side('predictions') },
    outputs: byOutput(outputFrom),
    routing: routingFrom(answers),
    thresholds: { ...settings.thresholds, auto_publish: byOutput(({ gate }) => gate) },
    allowed_values: byOutput(({ name }) => new Map(Object.entries(settings.allowed_values ?? {})).get(name)),
    equivalents: byOutput(({ equivalents }) => equivalents),
    groups: groupsFrom(answers),
  });
}

/** The form ends with a spare row, which is no output until a column is chosen in it. */
export function isGraded({ field, key_field, dropped }: OutputAnswers): boolean {
  return Boolean(field || key_field) && !dropped;
}

export function nameOf(output: OutputAnswers, { outputs }: Answers): string {
  const others = outputs.filter((other) => other !== output && isGraded(other));
  const taken = others.map((other) => other.name ?? other.field ?? '');
  return output.name ?? shortName(output.field ?? '', taken);
}

/** When a column of either file names routes, someone has to say what each of them means. */
export function hasNamedRoutes({ routing }: Answers): boolean {
  return routing.by === 'field' || routing.gold_field !== undefined;
}

function namedOutputs(answers: Answers): NamedOutput[] {
  const outputs = answers.outputs.filter(isGraded).map((output) => ({ ...output, name: nameOf(output, answers) }));
  const twice = outputs.find(({ name }, i) => outputs.findIndex((other) => other.name === name) < i);
  if (twice) throw badAnswer(`Two outputs would be called ${quote(twice.name)}. Leave one out.`);
  const { field, gold_field } = answers.routing;
  // A workflow that only routes still needs an output, and the route is it.
  const labels = Object.keys(routeMap(answers));
  return outputs.length > 0 ? outputs : [{ name: 'route', type: 'label', field, key_field: gold_field, labels }];
}

function outputFrom({ name, field, key_field, ...answers }: NamedOutput): object {
  return settingsOf({ ...answers, field: unless(name, field), key_field: unless(name, key_field) });
}

function routingFrom(answers: Answers): object {
  const { by, field, same, gold_field } = answers.routing;
  return {
    by: unless('field', by),
    field: by === 'field' ? unless('route', field) : undefined,
    gold_field,
    map: hasNamedRoutes(answers) ? routeMap(answers) : undefined,
    same: same?.length ? same : answers.routesDiffer ? [] : undefined,
  };
}

function routeMap({ routes, otherRoutes }: Answers): object {
  return Object.fromEntries(
    routes.flatMap(({ name, goes = otherRoutes }) => (name && goes !== 'unused' ? [[name, goes]] : [])),
  );
}

/** The forms ask only for the key's groups. A group that was there before keeps its name. */
function groupsFrom({ groups = {}, groupFields }: Answers): object {
  const kept = Object.entries(groups).filter(
    ([, { field, from }]) => from === 'predictions' || groupFields.includes(field),
  );
  const added = groupFields.filter(
    (field) => !kept.some(([, group]) => group.field === field && group.from !== 'predictions'),
  );
  const named = added.map((field) => {
    const taken = [...kept.map(([name]) => name), ...added.filter((other) => other !== field)];
    return [shortName(field, taken), { field }];
  });
  return Object.fromEntries([...kept, ...named]);
}

/** `output.topics` is called `topics`, unless another path ends the same way. */
function shortName(path: string, others: string[]): string {
  const lastOf = (name: string): string => name.split('.').at(-1)!;
  return others.some((other) => lastOf(other) === lastOf(path)) ? path : lastOf(path) || path;
}

function oneOrSeveral(fields: (string | undefined)[]): string | string[] | undefined {
  const given = fields.filter((field) => typeof field === 'string');
  return given.length > 1 ? given : given[0];
}

function unless<Value>(usual: Value, value: Value | undefined): Value | undefined {
  return value === usual ? undefined : value;
}

function withoutBlanks(value: unknown): unknown {
  if (!isRow(value)) return value;
  const entries = Object.entries(value)
    .map(([name, part]) => [name, withoutBlanks(part)])
    .filter(([, part]) => part !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
