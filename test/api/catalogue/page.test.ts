import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { STAGES } from '../../../src/catalogue/catalogue.ts';
import { packagePath } from '../../../src/cli/paths.ts';
import { caller, expectStatus, server } from '../../support/api.ts';

const codes = STAGES.flatMap((stage) => Object.keys(stage.entries));
const anchorsIn = (page) => [...page.matchAll(/<a id="(\w+)"/g)].map(([, code]) => code);

test("an error's type opens the catalogue at its row, with no token", async () => {
  const { type } = expectStatus(await caller()('GET', '/v1/workflows'), 401);
  expect(type).toBe(`${server.url}/docs/catalogue#no_token`);
  const page = expectStatus(await caller(undefined, '')('GET', type), 200);
  expect(anchorsIn(page)).toEqual(codes);
  expect(page).toContain('<b>Refuses.</b> Send the header <code>Authorization: Bearer TOKEN</code>.');
});

test('docs/catalogue.md has the same rows, or needs `npm run generate`', () => {
  expect(anchorsIn(readFileSync(packagePath('docs/catalogue.md'), 'utf8'))).toEqual(codes);
});
