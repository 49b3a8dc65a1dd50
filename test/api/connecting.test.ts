import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { asCurl, asFormFields } from '../../src/pages/connect/snippets.ts';
import { caller, expectRefusal, expectStatus, file, newWorkflow, server } from '../support/api.ts';
import { fixture } from '../support/fixtures.ts';
import { tickets, ticketWorkflow } from '../support/workflows.ts';
import { visitor } from './pages/visitor.ts';

const ENTITIES = { '&quot;': '"', '&#39;': "'", '&lt;': '<', '&gt;': '>', '&amp;': '&' };
const example = (name) => [name, fixture(`${name}/config.json`), fixture(`${name}/key.json`)];
const awkward = [
  'awkward names and settings',
  {
    id_field: ['doc', 'page'],
    outputs: { team: { type: 'label', field: "it's.$(team)", key_field: 'team', confidence_field: 'sure' } },
    routing: { field: "it's.$(team)", map: { human: 'review', billing: 'auto' } },
    input: { predictions: { confidence_scale: 100, decimal: ',' } },
  },
  [1, 2].map((page) => ({ doc: 'a|b', page, team: page === 1 ? 'billing' : 'human' })),
];

const connectPage = async ({ team }) => (await visitor(team.admin).get('/workflows/w/connect')).text;

describe.each([...['listing-review', 'recipe-tagger', 'invoices'].map(example), awkward])(
  'the record shown for %s',
  (_, config, key) => {
    it('is accepted from curl and as a form, and then shown as it was read', async () => {
      const workflow = await newWorkflow(config, key);
      const before = await connectPage(workflow);
      expect(before).toContain('Nothing has arrived yet');
      const item = /An item<\/figcaption><div><code>(.*?)<\/code>/s.exec(before)[1];
      const record = JSON.parse(item.replace(/&#?\w+;/g, (entity) => ENTITIES[entity]));

      const env = { ...process.env, UNSEEN_TOKEN: await workflow.team.token('ingest') };
      const command = asCurl(`${server.url}${workflow.path}/runs/by-curl/records`, record);
      const { stdout } = await promisify(execFile)('sh', ['-c', command], { env });
      expect(JSON.parse(stdout)).toMatchObject({ status: 'collecting', received: 1 });

      const form = file(`${new URLSearchParams(asFormFields(record))}`, 'application/x-www-form-urlencoded');
      expect(expectStatus(await workflow.send('POST', '/runs/by-form/records', form), 200).received).toBe(1);
      expect(await connectPage(workflow)).toMatch(/by-form.*It has 1 of.*has arrived. This is how it was read/s);
    });
  },
);

it('one record posted as a whole run is pointed to the URL for single records', async () => {
  const { send } = await ticketWorkflow();
  expectRefusal(await send('POST', '/runs', tickets().run[0]), 422, '/runs/RUN-NAME/records', '/live');
});

it('the served OpenAPI document names its own origin', async () => {
  expect(expectStatus(await caller()('GET', '/openapi.json'), 200).servers).toEqual([{ url: server.url }]);
});
