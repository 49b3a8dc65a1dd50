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
