import { expect, it } from 'vitest';
import { tickets, ticketWorkflow } from '../support/workflows.ts';
import { copyable, openBrowser, press, signIn, textOf } from './browser.ts';

it('an admin invites an editor, who joins once, and no reload repeats what either did', async () => {
  const workflow = await ticketWorkflow();
  await workflow.post('a', tickets().run);
  const [{ page: admin }, { page: editor }] = [await openBrowser(), await openBrowser()];
  await signIn(admin, workflow.team.admin);
  await press(admin, 'Tokens');
  await admin.getByLabel('Their name').fill('Reviewer');
  await admin.getByRole('radio', { name: /^Edit/ }).check();
  await press(admin, 'Make the link');
  const link = await copyable(admin, 'Invitation link');
  await admin.reload();
  expect(await textOf(admin)).not.toContain(link);
  expect(await admin.getByRole('row', { name: /Reviewer/ }).count()).toBe(1);

  await admin.goto(link);
  await editor.goto(link);
  await press(editor, 'Join and sign in');
  expect(await textOf(editor)).toContain('You have joined');
  await press(admin, 'Join and sign in');
  expect(await textOf(admin)).toContain('has been used');

  await editor.goto('/workflows/w/runs/a/shares');
  await editor.getByLabel('Who is it for?').fill('Auditors');
  await press(editor, 'Make a link');
  await admin.goto(await copyable(editor, 'Share link'));
  await editor.reload();
  expect(await editor.getByRole('row', { name: /Auditors/ }).allInnerTexts()).toEqual([
    expect.stringMatching(/Reviewer #\w{4}.*UTC.*UTC/s),
  ]);

  await admin.goto('/tokens');
  await admin.getByText('Manage').click();
  await press(admin, 'Revoke for good');
  await editor.reload();
  expect(editor.url()).toContain('/sign-in');
});

it('an admin mends a webhook address that was refused, and a reload adds no second webhook', async () => {
  const { team } = await ticketWorkflow();
  const { page } = await openBrowser();
  await signIn(page, team.admin);
  await page.goto('/workflows/w/webhooks');
  await page.getByLabel('Its address').fill('http://localhost:5678/webhook');
  await page.getByLabel('An alert opens').check();
  await press(page, 'Add the webhook');
  expect(await textOf(page)).toContain('only to public https addresses');
  await page.getByLabel('Its address').fill('https://chat.example.com/secret-path');
  await press(page, 'Add the webhook');
  await page.reload();
  expect(await page.getByRole('row', { name: /chat.example.com/ }).allInnerTexts()).toEqual([
    expect.stringContaining('An alert opens'),
  ]);
  expect(await page.content()).not.toContain('secret-path');
});
