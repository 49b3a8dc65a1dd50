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

/** An example workflow, often with a few of its field names, ids or values respelt wildly throughout. */
export function pickSample(dice: Dice): Sample {
  const [name, runs] = dice.pick(Object.entries(RUNS));
  const read = (file: string) => {
    const path = packagePath(`fixtures/${name}/${file}.json`);
    return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined;
  };
  const bodies = { postWhatIf: read('policies'), postRulings: read('rulings') };
  let sample = { name, config: read('config'), key: read('key'), runs: runs.map(read), bodies };
  while (dice.chance(0.5)) {
    const { output, field, route, value, id, trap } = wordsOf(sample);
    const word = dice.pick(dice.pick([output, field, route, value, id, trap]));
    if (word) sample = respell(sample, word, dice.pick(WILD_TEXT));
  }
  return sample;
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
