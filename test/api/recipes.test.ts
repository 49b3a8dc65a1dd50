import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../src/cli/paths.ts';
import { expectRefusal, expectStatus, newWorkflow } from '../support/api.ts';
import { tickets } from '../support/workflows.ts';

const read = (path) => readFileSync(packagePath(path), 'utf8');
const { paths } = JSON.parse(read('openapi.json'));
const [freezing, grading, overHttp] = ['freeze-key', 'grade-run', 'grade-run-http'].map((name) =>
  JSON.parse(read(`recipes/n8n/${name}.json`)),
);

const SETTING = /\{\{ \$\('Settings'\)\.first\(\)\.json\.(\w+) \}\}/g;
const parametersOf = (recipe, name) => recipe.nodes.find((node) => node.name === name).parameters;
const settingsOf = (recipe) =>
  Object.fromEntries(parametersOf(recipe, 'Settings').assignments.assignments.map(({ name, value }) => [name, value]));
const runCode = (recipe, name, $json?) =>
  runInNewContext(`(() => {${parametersOf(recipe, name).jsCode}})()`, { $json });

describe('the recipe with HTTP nodes', () => {
  const recipe = overHttp;
  const requests = recipe.nodes.filter((node) => node.type === 'n8n-nodes-base.httpRequest');

  test.for(requests)('$name is an operation in the OpenAPI document', ({ parameters, credentials }) => {
    const path = parameters.url.replace(SETTING, '{$1}').replace('={unseen_url}', '');
    const operation = paths[path]?.[parameters.method.toLowerCase()];
    expect(operation, path).toBeDefined();
    const taken = operation.parameters.filter((parameter) => parameter.in === 'query').map(({ name }) => name);
    for (const { name } of parameters.queryParameters?.parameters ?? []) expect(taken).toContain(name);
    expect(Object.keys(credentials)).toEqual(['httpBearerAuth']);
  });

  test('every setting is used, and every one used is set', () => {
    const used = [...JSON.stringify(recipe).matchAll(/'Settings'\)\.first\(\)\.json\.(\w+)/g)].map(([, name]) => name);
    expect(new Set(used)).toEqual(new Set(Object.keys(settingsOf(recipe))));
  });
});

test("the stand-ins give the summary that n8n's page quotes", async () => {
  const workflow = await newWorkflow(JSON.parse(parametersOf(freezing, 'Save the config').config));
  const rows = runCode(freezing, 'STAND-IN: your sheet').map((item) => item.json);
  expectStatus(await workflow.send('POST', '/keys?reason=', rows), 201);
  const { data } = await workflow.get('/inputs');
  const records = data.map((item) => ({ id: item.id, ...runCode(grading, 'STAND-IN: your workflow', item).json }));
  const { summary, headline } = await workflow.post('n8n-8', records);
  expect(headline.silent_error_rate).toMatchObject({ count: 1, of: 5 });
  expect(read('docs/guides/n8n.md')).toContain(summary);
});

describe('the requests on the Zapier and Make pages', () => {
  const { config, key } = tickets();
  const RECORDS = '/runs/monday-1/records?version=v1';
  const answered = { id: '007', route: 'ANSWER', topics: 'billing@0.9 | refund@0.4', language: 'English' };

  test('forms complete a run once, with a failed call, a left-out set and a replay among them', async () => {
    const workflow = await newWorkflow(config, key);
    const send = workflow.as(await workflow.team.token('ingest', 'read'));
    const failed = ['012', '031', '105', '230'].map((id) => ({ id, route: 'ESCALATE', scored: 'false' }));
    const answers = [];
    for (const form of [answered, ...failed, { id: '104', route: 'ANSWER', language: 'English' }, answered])
      answers.push(expectStatus(await send('POST', RECORDS, new URLSearchParams(form)), 200));
    expect(answers.map((run) => run.completed)).toEqual([false, false, false, false, false, true, false]);
    expect(answers[5].headline).toMatchObject({ silent_error_rate: { count: 1, of: 2 }, failed_calls: 4 });
  });

  test('JSON with text values and joined line items needs the two settings', async () => {
    const workflow = await newWorkflow(config, key);
    const wrapped = [{ ...answered, topics: 'billing,refund', scored: 'True' }];
    expectRefusal(await workflow.send('POST', RECORDS, wrapped), 422, 'text_cells');
    await workflow.send('PUT', '', { ...config, input: { predictions: { text_cells: true, list_separator: ',' } } });
    const understood = expectStatus(await workflow.send('POST', `${RECORDS}&dry_run=true`, wrapped), 200);
    expect(understood.outputs.topics).toEqual({ records: 1, values: 2 });
  });
});
