import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../support/command.ts';
import { fixturePath } from '../support/fixtures.ts';

export const listingRun = (name: string) => fixturePath(`listing-review/runs/${name}.json`);
export const examOf = (config: string, key: string) => ['--config', config, '--key', key];
export const LISTING = examOf(fixturePath('listing-review/config.json'), fixturePath('listing-review/key.json'));

/** Text is saved as it is, and anything else as JSON. */
export function saved(name: string, content: unknown) {
  const path = join(temporaryFolder(), name);
  writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content));
  return path;
}

/** A workflow with no release check, and a run that gets every record right. */
export function flawless(size = 20) {
  const ids = Array.from({ length: size }, (_, i) => `t${i + 1}`);
  const config = {
    outputs: { topics: { type: 'set' } },
    routing: { gold_field: 'expected_route', map: { SEND: 'auto', ASK: 'review' } },
  };
  const key = ids.map((id) => ({ id, expected_route: 'SEND', topics: ['billing'] }));
  const run = ids.map((id) => ({ id, route: 'SEND', topics: [{ value: 'billing', confidence: 0.9 }] }));
  const outage = run.map((record, i) => (i < size / 2 ? { id: record.id, route: 'ASK', error: 'timeout' } : record));
  return { config, key, run, outage, exam: examOf(saved('config.json', config), saved('key.json', key)) };
}
