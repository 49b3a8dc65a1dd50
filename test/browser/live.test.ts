import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { file, newTeam } from '../support/api.ts';
import { copyable, openBrowser, press, signIn, textOf } from './browser.ts';

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

const csv = (name: string, text: string) => ({ name, mimeType: 'text/csv', buffer: Buffer.from(text) });

/** Twelve tickets, of which the workflow took the first three for fees, though they are about cards. */
const PAST = Array.from({ length: 12 }, (_, i) => {
  const text = i < 8 ? `My card ${i} is lost` : `Why is there a fee of ${i}`;
  return `t${i},${text},${i >= 3 && i < 8 ? 'card' : 'fee'}`;
});
const PAST_FILE = `id,text,intent\n${PAST.join('\n')}\n`;
const WRONG = ['t0', 't1', 't2'];

const idOn = async (page: Page) => (await page.locator('.check h2').innerText()).replace('Record ', '');
const key = (page: Page, name: string) => Promise.all([page.waitForEvent('load'), page.keyboard.press(name)]);

async function checkByKeys(page: Page) {
  const id = await idOn(page);
  if (!WRONG.includes(id)) return key(page, 'f').then(() => id);
  await page.keyboard.press('n');
  await page.locator('[name="output:intent"]:focus').waitFor();
  await page.keyboard.press('Control+a');
  await page.keyboard.type('card');
  return key(page, 'Enter').then(() => id);
}

async function setUpFromPastRecords(token: string) {
  const { page } = await openBrowser();
  await signIn(page, token);
  await press(page, 'Set up a workflow');
  await page.getByLabel('Name of the workflow').fill('w');
  await page.getByLabel('I have no key yet').check();
  const past = csv('past.csv', PAST_FILE);
  await page.getByLabel("The workflow's records", { exact: true }).setInputFiles(past);
  await press(page, 'Go on');
  await page.getByLabel('everything goes out').check();
  for (const button of ['Go on', 'Go on', 'See the dry run', 'Make the workflow', 'Draw a round'])
    await press(page, button);
  return page;
}

it('goes from a file of past records to a shared statement and a first key, with two checkers at once', async () => {
  const team = await newTeam();
  const owner = await setUpFromPastRecords(team.admin);
  expect(await textOf(owner)).toContain('Round 1 has 12 records left to check');

  const token = await team.token('check');
  const checkers = [(await openBrowser()).page, (await openBrowser(PHONE)).page];
  for (const page of checkers) {
    await signIn(page, token);
    await press(page, 'w');
  }
  const [desk, phone] = checkers;
  expect(await phone.evaluate('document.documentElement.scrollWidth')).toBe(360);
  const slip = await idOn(desk);
  await key(desk, 'c');
  await key(desk, 'u');
  expect(await textOf(desk)).toContain("The check that stands says: Can't tell.");
  expect(await idOn(desk)).toBe(slip);

  const work = async (page: Page) => {
    const ids: string[] = [];
    while (await page.locator('.check').isVisible()) ids.push(await checkByKeys(page));
    return ids;
  };
  const handed = (await Promise.all(checkers.map(work))).flat();
  expect([handed.length, new Set(handed).size]).toEqual([12, 12]);

  await owner.goto('/workflows/w');
  expect(await textOf(owner)).toContain('25.0% (every one was checked)');
  await press(owner, 'Make a link');
  const { page: outsider } = await openBrowser();
  await outsider.goto(await copyable(owner, 'Share link'));
  expect(await textOf(outsider)).toContain('25.0% (every one was checked)');
  expect(await textOf(outsider)).not.toContain('is lost');

  await press(owner, 'Freeze the first key');
  expect(await textOf(owner)).toContain('The key is frozen, with 12 records');
  const run = await team.send('POST', '/v1/workflows/w/runs?name=past', file(PAST_FILE, 'text/csv'));
  expect(run.body.summary).toContain('3 of 12');
});

it("takes a round's sheet back with its verdicts", async () => {
  const page = await setUpFromPastRecords((await newTeam()).admin);
  const [sheet] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download' }).click(),
  ]);
  const filled = readFileSync(await sheet.path(), 'utf8').replace(/,,,(\r?)$/gm, ',Fine,,$1');
  await page.getByText('Upload a checked sheet').click();
  await page.getByLabel('Checked sheet', { exact: true }).setInputFiles(csv('sheet.csv', filled));
  await press(page, 'Save the checks');
  expect(await textOf(page)).toContain('Saved 12 checks');
});
