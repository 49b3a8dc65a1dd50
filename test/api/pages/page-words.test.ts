import { expect, it } from 'vitest';
import { inPageWords } from '../../../src/pages/common/page-words.ts';
import { expectRefusal, expectStatus } from '../../support/api.ts';
import { edited, tickets } from '../../support/workflows.ts';
import { asFile, sixRecords, textOf } from './visitor.ts';

it.each([
  ['Set input.predictions.list_separator.', 'Set “Between values, in the run” (in Settings).'],
  ['They were split at list_separator.', 'They were split at “Between values” (in Settings).'],
  ['Set outputs.intent.confidence_field.', 'Set “Its confidence” (in Settings).'],
  ['Set routing.gold_field in the config.', 'Set “Correct route” (in Settings).'],
  ['List both under equivalents.', 'List both under “Spellings that mean the same” (in Settings).'],
  ['Give it under thresholds.auto_publish in the config.', 'Give it under “Least confidence” (in Settings).'],
  ['Or set allowed_values.', 'Or set allowed_values (in Settings, under “Every setting, as JSON”).'],
  ['Post it again. Or ask with the config that read it: config=0a1b.', 'Post it again.'],
  ['Or set input.predictions.confidence_scale to 100.', 'Or tick “Confidences run from 0 to 100” (in Settings).'],
  ['order_no has "routing.map" and "id_field".', 'order_no has "routing.map" and "id_field".'],
])('words %s for a page', (message, onPage) => {
  expect(inPageWords(message)).toBe(onPage);
});

it('names a setting as the config does in the API, and as Settings does on a page', async () => {
  const { admin, send } = await sixRecords();
  const run = edited(tickets().run, '007', { route: 'ELSEWHERE' });
  expectRefusal(await send('POST', '/runs/open/records', run), 422, 'routing.map');
  const uploaded = expectStatus(await admin.post('/workflows/w/upload', { run: asFile('run.json', run) }), 422);
  for (const page of [uploaded, (await admin.get('/workflows/w/runs/open')).text])
    expect(textOf(page)).toContain('"ELSEWHERE" is not in the routes in Settings');
});

it('names settings on the Live page as Settings does', async () => {
  const { admin, send } = await sixRecords();
  await send('PUT', '', { ...tickets().config, live: { time_field: 'at' } });
  expectRefusal(await send('POST', '/live', { ...tickets().run[0], at: '03/04/2026' }), 422, 'live.date_order');
  const page = textOf((await admin.get('/workflows/w/live')).text);
  expect(page).toContain('Set “Order of day and month in that time” (in Settings)');
  expect(page).not.toContain('date_order');
});

it('offers no regrade of a run that lacks records which the key has gained', async () => {
  const { admin, send } = await sixRecords();
  expectStatus(await send('POST', '/keys?add=true', { ...tickets().key[0], id: 'new' }), 201);
  const page = (await admin.get('/workflows/w/runs/a')).text;
  expect(textOf(page)).toContain('The key has grown since this run');
  expect(page).not.toContain('on=current');
});
