import { existsSync, readFileSync } from 'node:fs';
import { packagePath } from '../../src/cli/paths.ts';
import { SCHEMAS } from './contract.ts';
import type { Dice } from './dice.ts';
import type { Row } from './files.ts';
import { generate, type Source } from './generate.ts';
import { mutateJson, put, respell } from './mutate.ts';
import { WILD_TEXT } from './wild.ts';

/** One of the example workflows. */
export interface Sample {
  name: string;
  config: Row;
  key: Row[];
  runs: Row[][];
  /** Valid bodies, by operation. */
  bodies: Record<string, unknown>;
}

const RUNS = {
  'recipe-tagger': ['runs/v1-a', 'runs/v1-b', 'runs/v2-a'],
  'listing-review': ['runs/v1-a', 'runs/v1-b', 'runs/v2-a'],
  shapes: ['run', 'run', 'run'],
};

/** An example workflow, often made lopsided, or with a few of its words respelt wildly throughout. */
export function pickSample(dice: Dice): Sample {
  const [name, runs] = dice.pick(Object.entries(RUNS));
  const read = (file: string) => {
    const path = packagePath(`fixtures/${name}/${file}.json`);
    return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
  };
  const bodies = { postWhatIf: read('policies'), postRulings: read('rulings') };
  let sample = { name, config: read('config'), key: read('key'), runs: runs.map(read), bodies };
  while (dice.chance(0.5)) sample = skew(dice, sample);
  while (dice.chance(0.5)) {
    const { output, field, route, value, id, trap } = wordsOf(sample);
    const word = dice.pick(dice.pick([output, field, route, value, id, trap]));
    if (word) sample = respell(sample, word, dice.pick(WILD_TEXT));
  }
  return sample;
}

/** Leaves some figure with nothing to divide by: few records, or one field the same or missing in all of them. */
function skew(dice: Dice, sample: Sample): Sample {
  const { key, runs } = sample;
  const { field, id } = wordsOf(sample);
  const kept = dice.shuffle([...new Set(id)]).slice(0, 2 + dice.below(4));
  const few = (rows: Row[]) => rows.filter((row) => kept.includes(row.id));
  const name = dice.pick([...field.filter((name) => name !== 'id'), 'route', 'route', 'expected_route', 'error']);
  const shared = dice.pick(dice.pick([key, ...runs]))[name];
  const value = dice.pick([shared, shared, shared, undefined, null, [], true]);
  const alike = (rows: Row[]) => rows.map((row) => ({ ...row, [name]: value }));
  const changes = [
    { key: few(key), runs: runs.map(few) },
    { key: alike(key) },
    { runs: runs.map(alike) },
    { runs: runs.map((run) => (dice.chance(0.5) ? alike(run) : run)) },
  ];
  return JSON.parse(JSON.stringify({ ...sample, ...dice.pick(changes) }));
}

export function wordsOf({ config, key, runs }: Sample) {
  const rows = [...key, ...runs[0]];
  const output = Object.keys(config.outputs ?? {});
  const under = (...names: string[]) =>
    rows.flatMap((row) => names.flatMap((name) => row[name])).filter((word) => typeof word === 'string');
  return {
    output,
    field: [...new Set(rows.flatMap(Object.keys))],
    route: under('route'),
    value: under(...output),
    id: under('id'),
    trap: under('trap', 'traps'),
  };
}

/** A config with a slip in it, or with settings made up from its schema, which are more often accepted. */
export function varyConfig(source: Source, config: Row): Row {
  const { dice } = source;
  if (dice.chance(0.3)) return mutateJson(dice, config);
  const [name, schema] = dice.pick(Object.entries(SCHEMAS.Config.properties!));
  const varied = structuredClone(config);
  put(varied, name, blend(dice, config[name], generate(source, schema, name)));
  return dice.chance(0.4) ? varyConfig(source, varied) : varied;
}

function blend(dice: Dice, old: unknown, made: unknown): unknown {
  const isObject = (value: unknown): value is Row => typeof value === 'object' && !!value && !Array.isArray(value);
  if (!isObject(old) || !isObject(made) || dice.chance(0.2)) return made;
  const blended = Object.entries(made).map(([name, inner]) => [name, blend(dice, old[name], inner)]);
  return { ...old, ...Object.fromEntries(blended) };
}
