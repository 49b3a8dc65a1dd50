import { expect, it } from 'vitest';
import { newWorkflow } from '../support/api.ts';
import { openBrowser, press, signIn, textOf } from './browser.ts';

const config = {
  outputs: { topics: { type: 'set' } },
  routing: { map: { SEND: 'auto', ASK: 'review' } },
  thresholds: { auto_publish: { topics: 0.5 }, floor: 0.3 },
};
const key = Array.from({ length: 200 }, (_, i) => ({ id: `t${i}`, topics: ['billing'] }));

/** Everything goes out. The first tickets are wrongly called refunds at 0.6, and every other ticket has a large amount. */
const runWith = (wrong: number) =>
  key.map(({ id }, i) => ({
    id,
    route: 'SEND',
    amount: i % 2 ? 500 : 20,
    topics: [i < wrong ? { value: 'refund', confidence: 0.6 } : { value: 'billing', confidence: 0.9 }],
  }));

async function openWhatIf() {
  const workflow = await newWorkflow(config, key);
  await workflow.post('monday', runWith(40), 'v1');
  await workflow.post('tuesday', runWith(30), 'v1');
  const { page } = await openBrowser();
  await signIn(page, workflow.team.admin);
  await page.goto('/workflows/w/runs/monday/what-if');
  const rule = (number: number) => page.getByRole('group', { name: `Rule ${number}` });
  const yours = () => page.locator('#policy').getByRole('row', { name: 'Your policy' }).first().innerText();
  return { page, rule, yours };
}

it('finds a safe threshold, and tries it on another run', async () => {
  const { page, yours } = await openWhatIf();
  await page.getByLabel('Highest silent error rate').fill('5');
  await press(page, 'Find the threshold');
  expect(await textOf(page)).toContain('confidence is 0.9 or more. On this run, 160 of 200 records');

  await press(page, 'Try this threshold on another run');
  expect(await page.getByLabel('Gate on topics (now').inputValue()).toBe('0.9');
  await page.getByLabel('Try it on').selectOption('tuesday');
  await press(page, 'Try it');
  expect(await page.getByRole('heading', { level: 1 }).innerText()).toBe('Run tuesday');
  expect(await yours()).toContain('0 of 170');
});

it('starts from a suggestion, and builds on it with more rules, confidences and the floor', async () => {
  const { page, rule, yours } = await openWhatIf();
  await press(page, 'Start from rule 1');
  expect(await rule(1).getByLabel('With the value').inputValue()).toBe('refund');
  expect(await yours()).toContain('0 of 160');

  await rule(2).getByLabel('Joined by').selectOption('And also');
  await rule(2).getByLabel('Look at').selectOption('The field amount');
  await rule(2).getByLabel('At least').fill('100');
  await press(page, 'Try it');
  expect(await textOf(page)).toContain('Send refund together with records whose amount is 100 or more to a person.');
  expect(await yours()).toContain('20 of 180');

  await rule(3).getByLabel('Look at').selectOption('topics');
  await rule(3).getByLabel('Under').fill('70');
  await press(page, 'Try it');
  expect(await page.getByRole('alert').innerText()).toContain('Rule 3 takes a confidence from 0 to 1');
  await rule(3).getByLabel('Under').fill('0.7');
  await press(page, 'Try it');
  expect(await yours()).toContain('0 of 160');

  await rule(3).getByLabel('Look at').selectOption('Remove this rule');
  await press(page, 'Try it');
  expect(await yours()).toContain('20 of 180');
  await page.getByLabel('Floor (now 0.3)').fill('0.7');
  await press(page, 'Try it');
  expect(await yours()).toContain('0 of 160');

  await page.getByLabel('Setting').selectOption('The floor');
  await press(page, 'Show the range');
  expect(await textOf(page)).toContain('Floor 0.70');
  expect(await yours()).toContain('0 of 160');
  await press(page, 'Start again');
  expect(await page.getByRole('group', { name: /^Rule/ }).count()).toBe(1);
});
