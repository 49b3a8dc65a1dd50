import { expect, it } from 'vitest';
import { caller, expectStatus, newTeam } from '../support/api.ts';
import { fixture, fixturePath, fixtureText } from '../support/fixtures.ts';
import { listingWorkflow } from '../support/workflows.ts';
import { copyable, openBrowser, press, signIn, textOf } from './browser.ts';

const shape = (name: string) => fixturePath(`shapes/${name}`);

it('goes from an empty team to a shared report without leaving the browser', async () => {
  const team = await newTeam();
  const { page } = await openBrowser({ permissions: ['clipboard-read', 'clipboard-write'] });
  await signIn(page, team.admin);
  expect(await textOf(page)).toContain('No workflows yet');
  expect(await page.evaluate('document.cookie')).toBe('');

  await press(page, 'Set up a workflow');
  await page.getByLabel('Name of the workflow').fill('Help desk');
  await page.getByLabel('Answer key', { exact: true }).setInputFiles(shape('key.xlsx'));
  await press(page, 'Go on');
  expect(await page.getByRole('alert').innerText()).toContain('Choose a file for the run');
  expect(await textOf(page)).toContain('Using key.xlsx');

  await page.getByText('Or paste it').last().click();
  await page.getByLabel("The workflow's records, pasted").fill(fixtureText('shapes/run.csv'));
  await press(page, 'Go on');
  await page.getByLabel('It gives each record a route').check();
  expect(await page.getByLabel('Correct route').inputValue()).toBe('expected_route');
  await press(page, 'Go on');
  await press(page, 'Go on');
  await page.getByRole('group', { name: 'ANSWER' }).getByLabel('Goes out unseen').check();
  await page.getByRole('group', { name: 'ESCALATE' }).getByLabel('A person sees it').check();
  await press(page, 'See the dry run');
  expect(await textOf(page)).toContain('1 of 4 records that went out unseen needed a person.');

  await press(page, 'Freeze the key');
  await page.getByLabel('Where it will be used').fill('n8n, shop');
  await press(page, 'Make an ingest token');
  expect(await textOf(page)).toContain('Made an ingest token for n8n, shop');
  await page.getByText('Whole runs, live traffic').click();
  const [webhook, token] = [
    await copyable(page, 'URL for a whole run, as a list or a file'),
    await copyable(page, 'Ingest token'),
  ];
  await page.locator('figure', { hasText: 'URL for a whole run' }).getByRole('button', { name: 'Copy' }).click();
  await page.getByText('Copied').waitFor();
  expect(await page.evaluate('navigator.clipboard.readText()')).toBe(webhook);

  await press(page, 'Upload a run');
  await page.getByLabel('Run', { exact: true }).setInputFiles(shape('run.json'));
  await page.getByLabel('Name').fill('monday');
  await press(page, 'Try without storing');
  await press(page, 'Grade the run');
  expect(await page.locator('.figure').innerText()).toBe('25.0%');

  await press(page, 'Share');
  await press(page, 'Make a link');
  const { page: outsider } = await openBrowser();
  await outsider.goto(await copyable(page, 'Share link'));
  expect(await textOf(outsider)).toContain('topics: refund is missing (set aside at 0.40)');
  expect(await outsider.content()).not.toContain('charged twice');

  await press(page, 'Revoke');
  expect((await outsider.reload())!.status()).toBe(404);
  await press(page, 'Sign out');
  await page.goto('/tokens');
  expect(page.url()).toContain('/sign-in');

  expectStatus(await caller(token, webhook)('POST', '', fixture('shapes/run.json')), 201);
});

const listingReview = () => listingWorkflow('v1-a', 'v1-b', 'v2-a');

it('fits every page on a phone, with every control named', async () => {
  const w = await listingReview();
  const { page } = await openBrowser({ viewport: { width: 360, height: 740 }, colorScheme: 'dark' });
  await signIn(page, w.team.admin);
  const tabs = [
    '',
    '/comparison',
    '/noise?version=v1',
    '/key-gaps',
    '/key',
    '/connect',
    '/activity',
    '/settings',
    '/upload',
  ];
  const runTabs = ['', '/records', '/what-if', '/shares', '/manage'].map((tab) => `/runs/v1-a${tab}`);
  for (const path of ['/', '/setup', '/tokens', ...[...tabs, ...runTabs].map((tab) => `/workflows/w${tab}`)]) {
    expect((await page.goto(path))!.status(), path).toBe(200);
    const found = await page.evaluate(() => ({
      width: document.documentElement.scrollWidth,
      unnamed: [...document.querySelectorAll<HTMLInputElement>('input:not([type=hidden]), select, textarea')]
        .filter((control) => control.labels!.length === 0)
        .map((control) => control.name),
    }));
    expect(found, path).toEqual({ width: 360, unnamed: [] });
  }
});

it('works by keyboard, with scripts turned off', async () => {
  const w = await listingReview();
  const { page } = await openBrowser({ javaScriptEnabled: false });
  await page.goto('/workflows/w/key-gaps');
  await page.getByLabel('Token').fill(w.team.admin);
  await page.keyboard.press('Enter');
  await page.getByLabel('The key is right').first().press('Space');
  await page.keyboard.press('Enter');
  await page.getByText('1 ruling recorded').waitFor();
  expect((await w.get('/rulings')).data).toMatchObject([{ ruling: 'reject' }]);
});

it('lets no markup in a page load anything or restyle it', async () => {
  const { page, faults } = await openBrowser();
  await page.goto('/sign-in');
  await page.evaluate(() => document.body.insertAdjacentHTML('beforeend', '<p style="color: red">Injected</p>'));
  await expect.poll(() => faults.length).toBe(1);
  expect(faults.pop()).toContain("style-src 'self'");
});
