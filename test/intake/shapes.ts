import { readFileSync } from 'node:fs';
import { contentTypeOfFile } from '../../src/intake/formats/content-type.ts';
import { readConfig } from '../../src/intake/read-config.ts';
import { readKey } from '../../src/intake/read-key.ts';
import { upload } from './formats/writers.ts';

export const KEYS = ['key.json', 'key.csv', 'key.xlsx'];
export const RUNS = [
  'run.json',
  'run.jsonl',
  'run.csv',
  'run.tsv',
  'run.xlsx',
  'flattened.csv',
  'wrapped.json',
  'n8n-items.json',
  'n8n-execution.json',
];

export const bytesOf = (name) => readFileSync(new URL(`../../fixtures/shapes/${name}`, import.meta.url));
export const file = (name) => upload(bytesOf(name), contentTypeOfFile(name));
export const json = (name) => JSON.parse(bytesOf(name).toString());

export async function load(config = json('config.json')) {
  const setup = readConfig(config);
  return { setup, key: (await readKey(setup, file('key.json'))).key };
}
