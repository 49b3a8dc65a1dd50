import { compileSetup } from '../engine/compile-setup.ts';
import { whyConfigShowsNoError } from '../engine/no-error-possible.ts';
import type { BadSetting } from '../engine/outputs/output.ts';
import { typeOf } from '../engine/outputs/types.ts';
import { gradedFields, keyFields, namedFields } from '../engine/reading.ts';
import { Settings } from '../engine/schemas/config.ts';
import { CONFIDENCE_SEPARATOR, LIST_SEPARATOR, ROUTES_OF_A_RULE, type Setup, setting } from '../engine/setup.ts';
import { didYouMean, noSuchOutput, quote } from '../engine/words.ts';
import { LIMITS } from '../limits.ts';
import { Problems } from '../refusal.ts';
import { asText } from '../spelling/text.ts';
import { overlap } from './fields.ts';
import { validate } from './validate.ts';

/** Refuses a config unless its settings are each well formed, and make sense together. */
export function readConfig(body: unknown): Setup {
  const setup = compileSetup(validate(Settings, body, 'config'));
  const problems = new Problems();
  for (const check of [
    checkSizes,
    checkRouting,
    checkRoutingRule,
    checkRouteOutput,
    checkIds,
    checkErrorPossible,
    checkOutputNames,
    checkOutputs,
    checkLeaks,
    checkFailedField,
    checkSeparators,
  ])
    for (const [field, message] of check(setup))
      problems.add({ code: 'bad_config', field, message: `${field}: ${message}` });
  problems.refuseIfAny(422, 'The config was refused.');
  return setup;
}

function* checkSizes({ outputs, config }: Setup): Iterable<BadSetting> {
  if (outputs.length === 0 || outputs.length > LIMITS.outputs)
    yield ['outputs', `name from 1 to ${LIMITS.outputs} outputs.`];
  if (Object.keys(config.groups ?? {}).length > LIMITS.groups)
    yield ['groups', `the limit is ${LIMITS.groups} groups.`];
}

function* checkRouting({ classes, config }: Setup): Iterable<BadSetting> {
  if (![...classes.values()].includes('auto'))
    yield ['routing.map', 'no route is "auto". Mark the routes on which a record goes out with nobody looking.'];
  const routes = Object.keys(config.routing.map ?? {}).map(asText);
  if (new Set(routes).size < routes.length || classes.has(''))
    yield ['routing.map', 'a route is blank, or two differ only by spaces. Give each a name of its own.'];
  const same = (config.routing.same ?? []).flatMap((list) => [...new Set(list.map(asText))]);
  for (const route of same.filter((name) => classes.get(name) !== 'auto'))
    yield [
      'routing.same',
      `${quote(route)} is not an "auto" route in routing.map.${didYouMean(route, classes.keys())}`,
    ];
  if (new Set(same).size < same.length) yield ['routing.same', 'a route is in two lists. Join them into one.'];
}

function* checkRoutingRule({ routesBy, classes, config, thresholds }: Setup): Iterable<BadSetting> {
  if (routesBy === 'field') return;
  if (routesBy === 'gate' && thresholds.gates.length === 0)
    yield [
      'thresholds.auto_publish',
      'routing.by is "gate", so give the confidence at which a record goes out, such as {"intent": 0.8}.',
    ];
  for (const name of ['field', 'same'] as const)
    if (config.routing[name])
      yield [`routing.${name}`, `it has no use when routing.by is "${routesBy}". Remove one of the two.`];
  for (const [route, goes] of Object.entries(ROUTES_OF_A_RULE))
    if (classes.get(route) !== goes)
      yield ['routing.map', `"${route}" is a route of routing.by, and can only mean "${goes}".`];
}

/** The output that is the route is judged by the name of a route alone, so anything more in it would go ungraded. */
function* checkRouteOutput({ outputs, routeOutput }: Setup): Iterable<BadSetting> {
  for (const output of outputs.filter(({ isRoute }) => isRoute)) {
    const setting = `outputs.${output.name}`;
    const cause = `it is read from ${output.field}, which holds the route`;
    if (output !== routeOutput) yield [setting, `${cause}, and so is ${routeOutput!.name}. Keep one of the two.`];
    else if (!typeOf(output).holdsNames) yield [setting, `${cause}, and a route is a name. Make it a label.`];
  }
}

function* checkIds({ idFields: { key, run } }: Setup): Iterable<BadSetting> {
  if ([key, run].some((fields) => new Set(fields).size < fields.length)) yield ['id_field', 'a field is listed twice.'];
  if (key.length > 1 && run.length > 1 && key.length !== run.length)
    yield [
      'id_field',
      "the key's id and the run's are made of different numbers of fields, so they could never match.",
    ];
}

function* checkErrorPossible(setup: Setup): Iterable<BadSetting> {
  const why = setup.outputs.length > 0 && whyConfigShowsNoError(setup);
  if (why) yield [setup.valuesCount ? 'routing' : 'wrong_when', why];
  for (const { name, field } of setup.outputs)
    if (setup.idFields.run.includes(field))
      yield [`outputs.${name}`, 'it is read from the id, so it could never be wrong.'];
}

function* checkOutputNames({ config, outputs, thresholds }: Setup): Iterable<BadSetting> {
  const names = outputs.map((output) => output.name);
  const byOutput = {
    'thresholds.auto_publish': config.thresholds?.auto_publish,
    allowed_values: config.allowed_values,
    equivalents: config.equivalents,
  };
  for (const [where, settings] of Object.entries(byOutput))
    for (const name of Object.keys(settings ?? {})) if (!names.includes(name)) yield [where, noSuchOutput(name, names)];
  for (const { output, threshold } of thresholds.gates)
    if (typeof threshold === 'string' && /^[\d.,]+%?$/.test(threshold))
      yield [
        `thresholds.auto_publish.${output.name}`,
        `${quote(threshold)} is text. Give a number from 0 to 1, or a field's name.`,
      ];
}

/** Finds settings under which the workflow would be handed its answers. */
function* checkLeaks(setup: Setup): Iterable<BadSetting> {
  const answers = [
    setup.goldField,
    setup.config.duplicate_of_field,
    ...setup.outputs.map((output) => output.keyField),
  ].filter((field) => field !== undefined);
  const overlaps = (field: string): boolean => answers.some((answer) => overlap(field, answer));
  for (const field of setup.inputFields.filter(overlaps))
    yield [
      'input_field',
      `${field} holds an answer, and inputs are handed to the workflow. Name only what it is given.`,
    ];
  for (const field of namedFields(setup).filter((name) => overlaps(name) && !gradedFields(setup).includes(name)))
    yield [field, 'this field holds an answer, so it cannot also be a threshold, a mark or a group of the run.'];
}

/** A workflow that sorts error reports may well call its input or an output `error`. */
function* checkFailedField(setup: Setup): Iterable<BadSetting> {
  const { failedField, idFields, routeField, outputs } = setup;
  const others = ['scored', ...idFields.run, routeField, ...outputs.map((output) => output.field), ...keyFields(setup)];
  const taken = failedField && others.find((field) => field && `${field}.`.startsWith(`${failedField}.`));
  if (taken)
    yield [
      'failed_field',
      `${taken} is read for something else, and would mark every call as failed. Name another field, or null for none.`,
    ];
}

function* checkSeparators({ config }: Setup): Iterable<BadSetting> {
  for (const [side, settings] of Object.entries(config.input ?? {})) {
    const {
      list_separator = LIST_SEPARATOR,
      confidence_separator = CONFIDENCE_SEPARATOR,
      any_of_separator,
      decimal = '.',
    } = settings;
    // A decimal comma stands between digits, which tells it from one that parts values.
    const decimalMark = side === 'key' || (decimal === ',' && list_separator === ',') ? undefined : decimal;
    const marks = [list_separator, confidence_separator, any_of_separator, decimalMark].filter(Boolean);
    if (new Set(marks).size < marks.length)
      yield [
        `input.${side}`,
        'the separators must all differ, and only list_separator can also be the decimal mark, as a comma.',
      ];
  }
}

function* checkOutputs({ config, outputs }: Setup): Iterable<BadSetting> {
  for (const output of outputs) {
    const { name } = output;
    yield* typeOf(output).badSettings?.(output, config.outputs[name]!) ?? [];
    if (name === '*') yield ['outputs', '"*" stands for any output in a policy. Choose another name.'];
    if (!output.hasConfidence && setting(config.thresholds?.auto_publish, name) !== undefined)
      yield [`thresholds.auto_publish.${name}`, 'this output has no confidence. Put the gate on another.'];
    const names = (setting(config.equivalents, name) ?? []).flatMap((list) => [...new Set(list.map(asText))]);
    if (new Set(names).size < names.length)
      yield [`equivalents.${name}`, 'a name is in two lists. Join them into one.'];
  }
}
