import { describe, expect, it } from 'vitest';
import { caller, expectStatus, newWorkflow } from '../support/api.ts';
import { edited, tagged } from '../support/workflows.ts';

const { config, key, run } = tagged(10);

/** Gives a function that reads the link's page. */
async function share({ send }, query = '') {
  const { url } = expectStatus(await send('POST', `/runs/a/shares${query}`), 201);
  return async () => expectStatus(await caller(undefined, '')('GET', url), 200);
}

describe('a share link', () => {
  it('says when it is of a regrade, with what was recorded', async () => {
    const workflow = await newWorkflow({ ...config, release: { fail_on: 'low' } }, key);
    await workflow.post('a', run);
    const own = await share(workflow);
    await workflow.send('POST', '/keys?reason=Mended', edited(key, key[0].id, { tags: ['wrong'] }));
    const regraded = await (await share(workflow, '?key=current'))();
    for (const words of ['was regraded', '0 of 10', '1 of 10', 'release check failed'])
      expect(regraded).toContain(words);
    expect(await own()).toContain('1 of 10');
    expect(await own()).not.toContain('regraded');
  });

  it('says while its run is discarded, and never why', async () => {
    const workflow = await newWorkflow(config, key);
    await workflow.post('a', run);
    const earlier = await share(workflow);
    await workflow.send('PATCH', '/runs/a', { discarded: 'Wrong model' });
    for (const page of [await earlier(), await (await share(workflow))()]) {
      expect(page).toContain('has been discarded');
      expect(page).not.toContain('Wrong model');
    }
    await workflow.send('PATCH', '/runs/a', { discarded: null });
    expect(await earlier()).not.toContain('discarded');
  });

  it('prints no input that a run carries under another name', async () => {
    const groups = { about: { field: 'vars.subject', from: 'predictions' } };
    const answers = key.map((record) => ({ ...record, subject: 'Private subject' }));
    const workflow = await newWorkflow({ ...config, input_field: 'subject', groups }, answers);
    await workflow.post(
      'a',
      run.map((record) => ({ ...record, vars: { subject: 'Private subject' } })),
    );
    expect(await (await share(workflow))()).not.toContain('Private');
  });

  it('numbers the records when their ids are inputs, in its warnings too', async () => {
    const answers = ['Private question', 'Private complaint'].map((question) => ({ question, right: ['a'] }));
    const outputs = { tags: { type: 'set', key_field: 'right' } };
    const byQuestion = { outputs, routing: { by: 'all_auto' }, id_field: 'question', input_field: 'question' };
    const workflow = await newWorkflow({ ...byQuestion, release: { fail_on: 'low' } }, answers);
    const sent = answers.map(({ question }) => ({ question, tags: ['b'], right: ['b'] }));
    expectStatus(await workflow.as(await workflow.team.token('ingest'))('POST', '/runs?name=a', sent), 201);
    const page = await (await share(workflow))();
    for (const words of ['record 2', '2 of 2', 'disagrees with the frozen key']) expect(page).toContain(words);
    expect(page).not.toContain('Private');
  });

  it('prints no input that is also a group or a trap', async () => {
    const fields = { customer: { name: 'Private name' }, subject: 'Private subject', desk: 'Public desk' };
    const groups = {
      who: { field: 'customer.name' },
      about: { field: 'subject', from: 'predictions' },
      desk: { field: 'desk' },
    };
    const workflow = await newWorkflow(
      { ...config, input_field: ['customer', 'subject'], trap_field: 'subject', min_per_trap: 20, groups },
      key.map((record) => ({ ...record, ...fields })),
    );
    await workflow.post(
      'a',
      run.map((record) => ({ ...record, ...fields })),
    );
    expect(JSON.stringify(await workflow.get('/runs/a/report'))).toMatch(/Private subject.*Private name/);
    const page = await (await share(workflow))();
    expect(page).toContain('Public desk');
    expect(page).not.toContain('Private');
  });
});
