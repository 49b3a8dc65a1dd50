import { describe, expect, test } from 'vitest';
import { breachIn, operationNamed, SCHEMAS } from '../fuzz/contract.ts';
import { fuzz } from '../fuzz/fuzz.ts';
import { expectRefusal, newTeam, server } from '../support/api.ts';
import { ticketWorkflow } from '../support/workflows.ts';

test('generated and damaged requests get only the answers that openapi.json declares', async () => {
  const { answers, failures } = await fuzz(server, 1, 400);
  expect(failures.join('\n\n')).toBe('');
  expect(answers).toHaveLength(400);
  // Requests that were all turned away at the door would pass too.
  const succeeded = answers.filter(({ status }) => status < 300).map(({ operationId }) => operationId);
  expect(succeeded).toEqual(
    expect.arrayContaining(['postRun', 'getReport', 'getComparison', 'postWhatIf', 'postChecks', 'getStatement']),
  );
  expect(answers.map(({ status }) => status)).toEqual(expect.arrayContaining([400, 404, 409, 422]));
});

test.each([
  [500, 'application/problem+json', '{}', 'status is 500'],
  [418, 'application/problem+json', '{}', 'status 418 is not declared'],
  [200, 'text/html', '', 'text/html is not declared'],
  [200, 'application/json', '{"data":[{}],"next_cursor":null}', 'data[0].id'],
  [200, 'text/csv', 'id\nundefined', 'undefined'],
])('the check catches %i %s %s', (status, type, text, words) => {
  expect(breachIn(operationNamed('listJudgments'), { status, type, text })).toContain(words);
});

describe('what the fuzzer found', () => {
  // The generator gets `Named.nullable()` wrong in both of these ways. `Named.or(z.null())` comes out right.
  test('null is declared where a named schema is used, and not in it or in an allOf', () => {
    expect(Object.keys(SCHEMAS).filter((name) => Array.isArray(SCHEMAS[name].type))).toEqual([]);
    expect(JSON.stringify(SCHEMAS)).not.toMatch(/"allOf":\[\{"\$ref":"[^"]+"\},\{"type":(\[[^\]]*)?"null"/);
  });

  test('a word in place of a number is not called NaN', async () => {
    const { send } = await newTeam();
    expectRefusal(await send('GET', '/v1/workflows?limit=all'), 400, 'limit', 'expected number, received string');
  });

  test('a cursor past the largest 32-bit number gives the newest page', async () => {
    const { get } = await ticketWorkflow();
    const cursor = Buffer.from(String(2 ** 31)).toString('base64url');
    for (const list of ['keys', 'rulings', 'runs', 'activity'])
      expect(await get(`/${list}?cursor=${cursor}`)).toEqual(await get(`/${list}`));
  });
});
