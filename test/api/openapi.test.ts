import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { packagePath } from '../../src/cli/paths.ts';
import { listOperations } from '../../src/routes/openapi/describe.ts';
import { ProblemDetails } from '../../src/routes/problem.ts';
import { caller, expectRefusal, expectStatus, server } from '../support/api.ts';
import { recordExamples } from '../support/examples.ts';

const get = (path) => caller()('GET', path);
const document = JSON.parse(readFileSync(packagePath('openapi.json'), 'utf8'));
const operations = listOperations();

describe('the document', () => {
  it('is served as it is committed, but for its own origin', async () => {
    expect(expectStatus(await get('/openapi.json'), 200)).toEqual({ ...document, servers: [{ url: server.url }] });
    expect(document.openapi).toBe('3.1.0');
  });

  it.each(operations)('describes $operationId, with examples and errors', ({ path, method }) => {
    const { description, parameters = [], requestBody, responses } = document.paths[path][method];
    expect(description).toMatch(/\w\.\n/);
    for (const { name, required, schema } of parameters) if (required) expect(schema, name).toHaveProperty('example');
    if (requestBody) expect(requestBody.content['application/json']).toHaveProperty('example');
    for (const [status, response] of Object.entries(responses)) {
      if (status >= 400) expect(response.content['application/problem+json'].schema.$ref).toMatch(/Problem$/);
      else if (status !== '204') expect(response.content['application/json'], status).toHaveProperty('example');
    }
    expect(responses).toHaveProperty('503');
  });
});

describe('a tour of every operation', () => {
  let examples = [];
  beforeAll(async () => {
    examples = await recordExamples();
  });

  it('gives the recorded examples (npm run examples records them again)', async () => {
    const lines = examples.map((example) => JSON.stringify(example)).join(',\n');
    await expect(`[\n${lines}\n]\n`).toMatchFileSnapshot(packagePath('src/routes/openapi/examples.json'));
  });

  it.each(operations)('finds $operationId true to its schemas', ({ operationId, path, method, body, responses }) => {
    const own = examples.filter((example) => example.of === operationId);
    expect(own.some((example) => example.status < 300)).toBe(true);
    for (const { status, sent, answer } of own) {
      expect(document.paths[path][method].responses).toHaveProperty(String(status));
      if (sent && body !== 'file') body.parse(sent['application/json']);
      if (status === 204) continue;
      const [[type, value]] = Object.entries(answer);
      const schema = status >= 400 ? ProblemDetails : responses[status].content[type].schema;
      // Parsing drops what a schema does not declare, so nothing undeclared passes either.
      expect(schema.parse(value)).toEqual(value);
      expect(Object.keys(value)).not.toContain(status >= 400 ? 'message' : 'error');
    }
  });
});

describe('the reference', () => {
  it('loads everything from this server', async () => {
    const page = await get('/docs');
    expect(page.headers.get('content-security-policy')).toContain("default-src 'self'");
    const sources = [...page.text.matchAll(/(?:src|href)="((?!data:)[^"]+)"/g)].map(([, source]) => source);
    expect(sources).toHaveLength(3);
    for (const source of sources) expectStatus(await get(source), 200);
  });

  it('is where an unknown path points', async () => {
    expectRefusal(await get('/v2/anything'), 404, '/docs');
  });
});
