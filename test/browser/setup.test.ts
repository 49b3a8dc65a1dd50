import { expect, it } from 'vitest';
import { newTeam } from '../support/api.ts';
import { openBrowser, press, signIn, textOf } from './browser.ts';

const csv = (name: string, text: string) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });
const KEY = csv('key.csv', 'id,text,category\n1,Where is it,card\n2,Not here,card\n3,Too dear,fee\n4,Why this,fee\n');
const RUN = csv('run.csv', 'id,intent,confidence\n1,card,0.95\n2,fee,0.9\n3,card,0.5\n4,fee,0.8\n');

async function withFiles(options = {}) {
  const team = await newTeam();
  const { page } = await openBrowser(options);
  await signIn(page, team.admin);
  await press(page, 'Set up a workflow');
  await page.getByLabel('Name of the workflow').fill('w');
  await page.getByLabel('Answer key', { exact: true }).setInputFiles(KEY);
  await page.getByLabel("The workflow's records", { exact: true }).setInputFiles(RUN);
  await press(page, 'Go on');
  return { team, page };
}

it("keeps every answer through the browser's Back, also one that was never sent", async () => {
  const { page } = await withFiles();
  await page.getByLabel('By its confidence').check();
  await press(page, 'Go on');
  await press(page, 'Go on');
  const saved = page.waitForResponse((response) => response.status() === 204);
  await page.getByLabel('Least confidence for intent').fill('0.8');
  await page.keyboard.press('Tab');
  await saved;

  await page.goBack();
  await page.goBack();
  expect(await page.getByLabel('By its confidence').isChecked()).toBe(true);
  await page.goBack();
  expect(await textOf(page)).toContain('Using run.csv');
  for (const _ of ['files', 'decision', 'columns']) await press(page, 'Go on');
  expect(await page.getByLabel('Least confidence for intent').inputValue()).toBe('0.8');
  await press(page, 'See the dry run');
  expect(await textOf(page)).toContain('1 of 3 records that went out unseen needed a person.');
});

it('shows only the questions that apply, on a phone with scripts turned off', async () => {
  const { page, team } = await withFiles({ javaScriptEnabled: false, viewport: { width: 360, height: 740 } });
  const fitsAndGoesOn = async (button: string) => {
    expect(await page.evaluate('document.documentElement.scrollWidth'), page.url()).toBe(360);
    await press(page, button);
  };
  expect(await page.getByLabel('Route taken').isVisible()).toBe(false);
  await page.getByLabel('It gives each record a route').check();
  expect(await page.getByLabel('Route taken').isVisible()).toBe(true);
  await page.getByLabel('everything goes out').check();
  await fitsAndGoesOn('Go on');

  const output = page.getByRole('group', { name: 'intent', exact: true });
  const tolerance = output.getByLabel('May be off by').first();
  expect([await tolerance.isVisible(), await page.getByLabel('Between values, in the key').isVisible()]).toEqual([
    false,
    false,
  ]);
  await output.getByLabel('Kind of answer').selectOption('number');
  expect(await tolerance.isVisible()).toBe(true);
  await output.getByLabel('Kind of answer').selectOption('label');
  for (const button of ['Go on', 'See the dry run', 'Freeze the key']) await fitsAndGoesOn(button);

  await press(page, 'Settings');
  await page.getByLabel('By its confidence').check();
  await page.getByText('Thresholds that your workflow keeps to').click();
  await page.getByLabel('Least confidence for intent').fill('0.9');
  await fitsAndGoesOn('Save the settings');
  expect((await team.send('GET', '/v1/workflows/w')).body.config).toMatchObject({
    routing: { by: 'gate' },
    thresholds: { auto_publish: { intent: 0.9 } },
  });
});

it('starts from past records, for someone who has no key yet', async () => {
  const team = await newTeam();
  const { page } = await openBrowser();
  await signIn(page, team.admin);
  await press(page, 'Set up a workflow');
  await page.getByLabel('Name of the workflow').fill('w');
  await page.getByLabel('I have no key yet').check();
  expect(await page.getByLabel('Answer key', { exact: true }).isVisible()).toBe(false);
  const past = csv('past.csv', 'id,text,intent\n1,Where is it,card\n2,Too dear,fee\n');
  await page.getByLabel("The workflow's records", { exact: true }).setInputFiles(past);
  await press(page, 'Go on');
  await page.getByLabel('everything goes out').check();
  for (const button of ['Go on', 'Go on', 'See the dry run', 'Make the workflow']) await press(page, button);
  expect(new URL(page.url()).pathname).toBe('/workflows/w/live');
  expect((await team.send('GET', '/v1/workflows/w/live/statement')).body).toMatchObject({ records: 2, out: 2 });
});
