import { expect, it } from 'vitest';
import { edited, tickets, ticketWorkflow } from '../support/workflows.ts';
import { openBrowser, press, signIn, textOf } from './browser.ts';

const W = '/workflows/w';
const HEADER = 'id,expected_route,topics,language,message';

/** An admin at a desk, and an editor on a phone. */
async function twoPeople() {
  const workflow = await ticketWorkflow();
  await workflow.post('a', edited(tickets().run, '031', { language: 'English' }), 'v1');
  const { page: admin } = await openBrowser();
  const { page: editor } = await openBrowser({ viewport: { width: 375, height: 700 } });
  await signIn(admin, workflow.team.admin);
  await signIn(editor, await workflow.team.token('edit'));
  const answers = async () => (await workflow.get('/keys/current/records')).data;
  return { ...workflow, admin, editor, answers };
}

async function expectToFit(page) {
  expect(await page.evaluate(() => document.documentElement.scrollWidth - window.innerWidth)).toBe(0);
}

async function paste(page, row, contents) {
  await page.getByText('Or paste it').click();
  await page.getByLabel('Answer key, pasted').fill(`${HEADER}\n${row}\n`);
  await page.getByLabel(contents).check();
  await press(page, 'Show what would change');
}

it('one pasted row corrects one record, and the other editor is told before undoing it', async () => {
  const { admin, editor, answers } = await twoPeople();
  for (const page of [admin, editor]) await page.goto(`${W}/key/upload`);
  const row = (topics) => `007,ESCALATE,${topics},English,"${tickets().key[0].message}"`;
  await paste(admin, row('billing'), 'The whole key');
  expect(await textOf(admin)).toContain('5 records would be removed');
  await expectToFit(admin);
  await paste(editor, row('refund'), 'Some records');
  await expectToFit(editor);

  await admin.getByLabel('Some records').check();
  await press(admin, 'Show what would change');
  for (const page of [admin, editor]) {
    await page.getByLabel('Reason').fill('Checked again');
    await press(page, 'Freeze this version');
  }
  expect(await textOf(editor)).toContain('007: admin has changed topics to "billing"');
  await admin.reload();
  expect((await answers()).map(({ expected }) => expected.topics)).toMatchObject({ 0: ['billing'], length: 6 });

  await press(editor, 'Show what would change');
  expect(await editor.getByRole('row', { name: /007/ }).innerText()).toMatch(/billing.*refund/s);
  await editor.getByLabel('Reason').fill('It is only a refund');
  await press(editor, 'Freeze this version');
  expect((await answers())[0].expected.topics).toEqual(['refund']);
});

it('two people rule on gaps at once: other records merge, and the same one keeps the later choices', async () => {
  const { admin, editor, answers } = await twoPeople();
  const choose = (page, id, label) =>
    page
      .locator('section', { has: page.getByRole('heading', { name: id }) })
      .getByLabel(label)
      .first()
      .check();
  for (const page of [admin, editor]) {
    await page.goto(`${W}/key-gaps`);
    await expectToFit(page);
  }
  await choose(admin, '105', 'Add it to the key');
  await press(admin, 'Record the rulings');
  expect(await textOf(admin)).toContain('1 ruling recorded');

  await choose(editor, '105', 'Remove it from the key');
  await choose(editor, '031', 'Correct the key');
  await press(editor, 'Record the rulings');
  expect(await textOf(editor)).toContain('105: admin has changed topics');
  await press(editor, 'Record the rulings');
  expect(await textOf(editor)).toContain('2 rulings recorded');
  expect((await answers()).map(({ expected }) => expected)).toMatchObject({
    2: { language: 'English' },
    4: { topics: ['delivery', 'login'] },
  });
  await press(editor, 'See all rulings');
  await expectToFit(editor);
});

it('an editor finds, corrects and restores, and only an admin erases', async () => {
  const { admin, editor, answers, get, key } = await twoPeople();
  await editor.goto(`${W}/key`);
  await expectToFit(editor);
  await editor.getByLabel('Find an id').fill('colis');
  await press(editor, 'Search');
  await press(editor, '012');
  expect(await textOf(editor)).not.toContain('Erase');
  await editor.getByText('Correct its answer').click();
  await editor.getByLabel('Route').selectOption('ESCALATE');
  await press(editor, 'Save the correction');
  await expectToFit(editor);

  await press(editor, 'Versions');
  await expectToFit(editor);
  await press(editor, 'Version 1');
  await expectToFit(editor);
  await press(editor, 'Restore it');
  expect(await editor.getByRole('row', { name: /012/ }).innerText()).toMatch(/ESCALATE.*ANSWER/s);
  await expectToFit(editor);
  await editor.getByLabel('Reason').fill('Too hasty');
  await press(editor, 'Restore this version');
  await editor.reload();
  expect((await get('/keys')).data).toMatchObject([{ fingerprint: key.fingerprint }, {}, {}]);

  await admin.goto(`${W}/key`);
  await expectToFit(admin);
  const [saved] = await Promise.all([admin.waitForEvent('download'), admin.getByText('Download the key').click()]);
  expect(saved.suggestedFilename()).toBe('w key.csv');
  await press(admin, '012');
  await admin.getByText('Erase this record').click();
  await admin.getByLabel('To confirm').fill('12');
  await press(admin, 'Erase the record');
  await expectToFit(admin);
  expect(await answers()).toHaveLength(6);
  await admin.getByLabel('To confirm').fill('012');
  await press(admin, 'Erase the record');
  expect(await textOf(admin)).toMatch(/The record is erased.*5 records/s);
});
