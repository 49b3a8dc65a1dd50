import { beforeAll, describe, expect, it } from 'vitest';
import { type Client, dataOf } from '../../src/client/index.ts';
import { byId } from '../../src/engine/records.ts';
import { expectRefusal, expectStatus, file, newWorkflow, type Workflow } from '../support/api.ts';
import { fixture, fixtureText, shapeFile } from '../support/fixtures.ts';
import { ticketWorkflow } from '../support/workflows.ts';

const WORKFLOW = '/v1/workflows/{workflow}';
const RUN = `${WORKFLOW}/runs/{run}`;

/** A report in the form of expected.json. */
function asExpected(report) {
  const listed = ({ records }) =>
    records.map(({ id, types, severity }) => ({ id, types: types.toSorted(), severity })).sort(byId);
  return { ...report, silent_errors: listed(report.silent_errors), silent_omissions: listed(report.silent_omissions) };
}

describe.each(['listing-review', 'recipe-tagger'])('%s gives the answers worked out without the engine', (example) => {
  const json = (name) => fixture(`${example}/${name}.json`);
  const expected = json('expected');
  let workflow: Workflow;
  let client: Client;
  const get = (path, query, run) => dataOf(client.GET(path, { params: { path: { workflow: 'w', run }, query } }));
  const post = (path, body, run) => dataOf(client.POST(path, { params: { path: { workflow: 'w', run } }, body }));

  beforeAll(async () => {
    workflow = await newWorkflow(json('config'), json('key'));
    client = workflow.team.client;
    for (const name of Object.keys(expected.runs))
      await client.postRun('w', json(`runs/${name}`), { name, version: name.slice(0, 2) });
  });

  it.each(Object.keys(expected.runs))('the report of %s, and its stored headline', async (run) => {
    const report = await get(`${RUN}/report`, {}, run);
    expect(asExpected(report)).toMatchObject(expected.runs[run]);
    const { headline, release, warnings } = report;
    expect(await get(RUN, {}, run)).toMatchObject({ headline, release, warnings });
  });

  it('the variance of each version, the wider of which is the noise of a comparison', async () => {
    const spreads = [];
    for (const version of ['v1', 'v2']) {
      const runs = [...'abc'].map((letter) => `${version}-${letter}`);
      const rates = runs.map((run) => expected.runs[run].headline.silent_error_rate).map(({ count, of }) => count / of);
      const [min, max] = [Math.min(...rates), Math.max(...rates)];
      const variance = await get(`${WORKFLOW}/variance`, { version });
      expect(variance).toMatchObject({
        runs,
        metrics: { silent_error_rate: { min, max } },
        worst: { run: runs[rates.indexOf(max)] },
      });
      expect(await get(`${WORKFLOW}/variance`, { runs: runs.join() })).toEqual(variance);
      spreads.push(max - min);
    }
    const { changes } = await get(`${WORKFLOW}/comparison`, { before: 'v1-a', after: 'v2-a' });
    expect(changes.silent_error_rate.noise).toEqual({ spread: Math.max(...spreads), runs: 3, verdict: 'beyond' });
  });

  it('the policies', async () => {
    const { rows } = await post(`${RUN}/what-if`, json('policies'), 'v1-a');
    const counts = rows.map(({ name, headline: { silent_error_rate: errors, needless_reviews } }) => ({
      name,
      silent_errors: errors.count,
      records_out: errors.of,
      needless_reviews,
    }));
    expect(counts).toEqual(expected.policies_on_v1_a);
    expect(
      expectStatus(await workflow.send('POST', '/runs/v1-a/what-if?format=markdown', json('policies')), 200),
    ).toContain('|');
    const misspelt = { policies: [{ name: 'x', hold_if: [{ output: 'flgas', value: 'A' }] }] };
    expectRefusal(await workflow.send('POST', '/runs/v1-a/what-if', misspelt), 422, 'flgas');
  });

  it('suggestions that can be posted as policies', async () => {
    const { rows } = await get(`${RUN}/suggestions`, {}, 'v1-a');
    const tried = await post(`${RUN}/what-if`, { policies: rows.map((row) => row.policy) }, 'v1-a');
    expect(tried.rows.map((row) => row.headline)).toEqual(rows.map((row) => row.headline));
  });

  it('the key gaps, and the comparison before and after they are ruled on', async () => {
    const label = ({ id, output, value }) => `${id} ${output} ${value}`;
    const recurring = async () =>
      (await get(`${WORKFLOW}/key-gaps`, { version: 'v2' })).data
        .filter((gap) => gap.every_run)
        .map(label)
        .sort();
    const expectComparison = async ({ before, after, ...ids }, key) =>
      expect((await get(`${WORKFLOW}/comparison`, { before, after, key })).paired.silent_errors).toMatchObject(ids);
    const gaps = expected.key_gaps_in_every_v2_run.map(label).sort();
    expect(await recurring()).toEqual(gaps);

    const { rulings } = json('rulings');
    expect(await post(`${WORKFLOW}/rulings`, { rulings })).toMatchObject({
      added: 2,
      rejected: rulings.length - 3,
      pending: 1,
    });
    const settled = rulings.filter(({ ruling }) => ruling !== 'pending').map(label);
    expect(await recurring()).toEqual(gaps.filter((gap) => !settled.includes(gap)));
    await expectComparison(expected.comparison);
    await expectComparison(expected.comparison_after_rulings, 'current');
  });
});

describe('the six tickets give the same report', () => {
  const expected = fixture('shapes/expected.json');

  it.each([
    'run.csv',
    'run.tsv',
    'run.xlsx',
    'run.jsonl',
    'flattened.csv',
    'wrapped.json',
    'n8n-items.json',
    'n8n-execution.json',
  ])('from the file %s', async (name) => {
    const { team, get } = await ticketWorkflow();
    await team.client.postRun('w', shapeFile(name), { name: 'a' });
    expect(asExpected(await get('/runs/a/report'))).toMatchObject(expected);
  });

  it('from one form a record, on a key from a workbook', async () => {
    const { team, send, get } = await newWorkflow(fixture('shapes/config.json'));
    await team.client.freezeKey('w', shapeFile('key.xlsx'));
    for (const form of fixtureText('shapes/forms.txt').trim().split('\n'))
      expectStatus(await send('POST', '/runs/a/records', file(form, 'application/x-www-form-urlencoded')), 200);
    expect(asExpected(await get('/runs/a/report'))).toMatchObject(expected);
  });
});
