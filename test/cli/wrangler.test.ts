import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/cli/paths.ts';
import { COMPATIBILITY } from '../../src/cli/server/worker.ts';
import { LIMITS } from '../../src/limits.ts';

const lines = readFileSync(packagePath('wrangler.toml'), 'utf8').split('\n');

test('production has the stated rate limit', () => {
  expect(lines).toContain(`simple = { limit = ${LIMITS.requestsPerMinute}, period = 60 }`);
});

test("Cloudflare's own log of whole URLs is off", () => {
  expect(lines).toContain('invocation_logs = false');
});

test('production has the same runtime as the local server', () => {
  expect(lines).toContain(`compatibility_date = "${COMPATIBILITY.compatibilityDate}"`);
  expect(lines).toContain(`compatibility_flags = ${JSON.stringify(COMPATIBILITY.compatibilityFlags)}`);
});
