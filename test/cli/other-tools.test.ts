import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/cli/paths.ts';
import { runCommand } from '../support/command.ts';
import { saved } from './files.ts';

const sections = readFileSync(packagePath('docs/guides/other-tools.md'), 'utf8').split(/^## /m).slice(1);

/** The silent errors, the records that went out, all the records, and the failed calls. */
const EXPECTED = {
  promptfoo: [3, 6, 6, 2],
  'An OpenAI batch': [1, 3, 6, 2],
  'Label Studio': [1, 3, 3, 0],
  'An n8n Evaluations sheet': [1, 4, 5, 0],
};

test.each(Object.entries(EXPECTED))("the guide's config and command grade %s", async (title, expected) => {
  const section = sections.find((text) => text.startsWith(`${title}\n`));
  const [config, command] = [...section.matchAll(/^```\w+\n(.*?)\n```/gms)].map((block) => block[1]);
  const args = command
    .replace('npx unseen ', '')
    .split(' ')
    .map((arg) => (arg === 'config.json' ? saved(arg, config) : arg.includes('/') ? packagePath(arg) : arg));
  const { stdout, stderr } = await runCommand([...args, '--format', 'json']);
  expect(stdout, stderr).not.toBe('');
  const { silent_error_rate, straight_through, failed_calls } = JSON.parse(stdout).headline;
  expect([silent_error_rate.count, straight_through.count, straight_through.of, failed_calls]).toEqual(expected);
});

test('every section of the guide is tested', () => expect(sections).toHaveLength(Object.keys(EXPECTED).length));
