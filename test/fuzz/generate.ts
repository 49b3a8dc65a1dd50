import { SCHEMAS, type Schema } from './contract.ts';
import type { Dice } from './dice.ts';
import { WILD_NUMBERS, WILD_TEXT } from './wild.ts';

/** Words that mean something in a workflow, by the name of the property or parameter that takes them. */
export type Vocabulary = (name: string) => string[];

export interface Source {
  dice: Dice;
  words: Vocabulary;
}

/** A value that fits a schema, made mostly of the workflow's own words so that it gets past the first checks. */
export function generate(source: Source, schema: Schema, name: string, depth = 0): unknown {
  const { dice } = source;
  const again = (other: Schema) => generate(source, other, name, depth + 1);
  const branches = schema.anyOf ?? schema.oneOf;
  if (schema.$ref) return again(SCHEMAS[schema.$ref.split('/').at(-1)!]);
  if (branches) return again(dice.chance(0.6) ? branches[0] : dice.pick(branches));
  if (schema.enum) return dice.pick(schema.enum);
  const type = dice.pick([schema.type].flat());
  if (type === 'object') return generateObject(source, schema, name, depth);
  if (type === 'array')
    return Array.from({ length: (schema.minItems ?? 0) + dice.below(3) }, () => again(schema.items));
  if (type === 'number' || type === 'integer') return generateNumber(dice, schema, type === 'integer');
  if (type === 'boolean') return dice.chance(0.5);
  return type === 'null' ? null : generateText(source, name);
}

function generateObject(source: Source, schema: Schema, name: string, depth: number) {
  const { properties = {}, required = [], additionalProperties: others } = schema;
  const share = depth > 8 ? 0 : Math.min(0.5, 1.5 / Object.keys(properties).length);
  const named = Object.entries(properties).filter(([key]) => required.includes(key) || source.dice.chance(share));
  const free = others ? [[generateText(source, `${name} names`), others]] : [];
  return Object.fromEntries([
    ...named.map(([key, inner]) => [key, generate(source, inner, key, depth + 1)]),
    ...free.map(([key, inner]) => [key, generate(source, inner, name, depth + 1)]),
  ]);
}

function generateNumber(dice: Dice, schema: Schema, isWhole: boolean) {
  const low = Number(schema.minimum ?? schema.exclusiveMinimum ?? 0);
  const high = Number(schema.maximum ?? schema.exclusiveMaximum ?? 2 ** 53);
  if (dice.chance(0.25)) return dice.pick([low, high, ...WILD_NUMBERS.filter((n) => n >= low && n <= high)]);
  return isWhole ? low + dice.below(20) : Math.max(low, dice.below(21) / 20);
}

function generateText({ dice, words }: Source, name: string) {
  const known = words(name);
  return dice.pick(known.length > 0 && dice.chance(0.92) ? known : WILD_TEXT);
}
