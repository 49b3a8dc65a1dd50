import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { newWorkflow } from '../support/api.ts';
import { fixture } from '../support/fixtures.ts';
import { listingWorkflow, tagged, tickets, ticketWorkflow } from '../support/workflows.ts';
import { openBrowser, press, signIn, textOf } from './browser.ts';

async function open(token: string, path: string) {
  const { page } = await openBrowser();
  await signIn(page, token);
  await page.goto(`/workflows/w${path}`);
  return page;
}

async function correct(page: Page, change: () => Promise<unknown>) {
  await page.getByText('Is the key wrong?').click();
  await change();
  await press(page, 'Save the correction');
}

const asFile = (records: unknown) => ({
  name: 'run.json',
  mimeType: 'application/json',
  buffer: Buffer.from(JSON.stringify(records)),
});

it('goes from a pattern to its records, steps through them, and downloads them', async () => {
  const w = await listingWorkflow('v1-a', 'v2-a');
  const page = await open(await w.team.token('read'), '/runs/v1-a');
  await press(page, 'USED_SAFETY_GEAR');
  expect(await textOf(page)).toContain('5 records');
  await page.getByLabel('Part of the id').fill('HA');
  await press(page, 'Filter');
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Download as CSV').click()]);
  expect(readFileSync(await download.path(), 'utf8').match(/^[\w-]+/gm)).toEqual([
    'id',
    'climbing-harness',
    'riding-hat',
  ]);

  await press(page, 'climbing-harness');
  await press(page, 'Next');
  expect(await textOf(page)).toMatch(/2 of 2.*Record riding-hat.*set aside, confidence 0\.60.*v2-a/s);
  expect(await page.getByText('Is the key wrong?').count()).toBe(0);
  await press(page, 'Back to the list');
  await press(page, 'All records');
  expect(await textOf(page)).toContain('60 records');

  await page.goto('/workflows/w/comparison');
  await press(page, 'life-jacket');
  expect(await textOf(page)).toMatch(/of 9 · Silent errors that run v2-a does not have.*Record life-jacket/s);
});

it('steps past the end of a page of the list, and opens an id that a path cannot hold', async () => {
  const { config, key, run } = tagged(60);
  const w = await newWorkflow(config, [...key, { ...key[0], id: '..' }]);
  await w.post('a', [...run, { ...run[0], id: '..' }]);
  const page = await open(w.team.admin, '/runs/a/records/r00048');
  await press(page, 'Next');
  await press(page, 'Back to the list');
  expect(await page.locator('.entries b').first().innerText()).toBe('r00049');
  await press(page, 'First page');
  await press(page, '..');
  expect(await textOf(page)).toContain('Record ..');
});

it('tells the second of two editors, and keeps what each changed', async () => {
  const w = await ticketWorkflow();
  await w.post('a', tickets().run);
  const path = '/runs/a/records/007?outcome=silent_error';
  const [first, second] = [await open(w.team.admin, path), await open(await w.team.token('edit'), path)];
  await correct(first, () => first.getByLabel('Route', { exact: true }).selectOption('ANSWER'));
  expect(await textOf(first)).toMatch(/Your correction is saved.*1 of 1/s);

  await correct(second, () => second.getByLabel('topics').fill('billing'));
  expect(await second.getByRole('alert').innerText()).toMatch(/007.*admin.*ANSWER/s);
  await press(second, 'Save the correction');
  await second.reload();
  expect((await w.get('/rulings')).data).toHaveLength(2);
  expect(await w.get('/runs/a/records/007?key=current')).toMatchObject({
    expected_route: 'ANSWER',
    expected: { topics: ['billing'] },
  });
  await press(first, 'See it beside the current key');
  expect(await textOf(first)).toContain('Graded again, on the current key');
});

it('corrects a number and a table of rows, and keeps what was typed when it is refused', async () => {
  const w = await newWorkflow(fixture('invoices/config.json'), fixture('invoices/key.json'));
  await w.post('a', fixture('invoices/run.json'));
  const page = await open(w.team.admin, '/runs/a/records/inv-01.pdf');
  await correct(page, async () => {
    await page.getByLabel('total', { exact: true }).fill('lots');
    await page.getByLabel('lines, row 1, amount').fill('');
    await page.getByLabel('lines, row 1, item').fill('');
    await page.getByLabel('lines, row 3, amount').fill('5');
    await page.getByLabel('lines, row 3, item').fill('Screws');
  });
  expect(await page.getByRole('alert').innerText()).toContain('lots');
  await page.getByLabel('total', { exact: true }).fill('£155.00');
  await press(page, 'Save the correction');
  const { expected } = await w.get('/runs/a/records/inv-01.pdf?key=current');
  expect([expected.total, expected.lines.map(({ item }) => item).sort()]).toEqual(['£155.00', ['Delivery', 'Screws']]);
  expect((await w.get('/rulings')).data).toHaveLength(2);
});

it('finishes a collecting run from a file, and says when an upload is not new', async () => {
  const { run } = tickets();
  const w = await ticketWorkflow();
  await w.send('POST', '/runs/a/records', run.slice(0, 2));
  const page = await open(w.team.admin, '/runs/a');
  await page.getByLabel('Records', { exact: true }).setInputFiles(asFile(run.slice(2)));
  await press(page, 'Add the records');
  expect(await textOf(page)).toContain('1 of 4 records that went out');

  for (const isNew of [true, false]) {
    await page.goto('/workflows/w/upload');
    await page.getByLabel('Run', { exact: true }).setInputFiles(asFile(run));
    await press(page, 'Grade the run');
    expect((await textOf(page)).includes('This is not a new run')).toBe(!isNew);
  }
});
