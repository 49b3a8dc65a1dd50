import { expect, it } from 'vitest';
import { expectStatus, newWorkflow } from '../support/api.ts';

const config = {
  outputs: { team: { type: 'label', confidence_field: 'sure' } },
  routing: { by: 'gate' },
  thresholds: { auto_publish: { team: 0.5 } },
};
const records = (team: string, sure?: number) => ['a', 'b', 'c', 'd'].map((id) => ({ id, team, sure }));

it("warns of an export's spelling wherever a run's figures are given", async () => {
  const workflow = await newWorkflow(config, records('billing'));
  expect((await workflow.post('plain', records('billing', 0.9), 'v1')).summary).not.toContain('in doubt');
  expect((await workflow.post('odd', records('[PASS] billing', 0.9), 'v1')).summary).toContain('in doubt');
  const answers = [
    await workflow.get('/comparison?before=plain&after=odd'),
    await workflow.get('/variance?version=v1'),
    await workflow.get('/runs/odd/suggestions'),
    await workflow.get('/runs/odd/threshold?target=0.1'),
    expectStatus(
      await workflow.send('POST', '/runs/odd/what-if', { policies: [{ name: 'p', auto_publish: { team: 0.95 } }] }),
      200,
    ),
  ];
  const warning = { code: 'values_unknown', message: expect.stringMatching(/^Run odd: .*"\[PASS\] billing"/) };
  for (const { warnings } of answers) expect(warnings).toContainEqual(warning);
});

it("warns of a respelt cell in a row, and not of numbers in each other's places", async () => {
  const fields = { item: { type: 'text' }, count: { type: 'number' }, price: { type: 'number' } };
  const lines = (first: object) =>
    [first, { item: 'Tea', count: 1, price: 1 }].map((line, id) => ({ id: `r${id}`, lines: [line] }));
  const rows = { outputs: { lines: { type: 'rows', fields } }, routing: { by: 'all_auto' } };
  const workflow = await newWorkflow(rows, lines({ item: 'Café', count: 2, price: 3 }));
  const garbled = await workflow.post('garbled', lines({ item: 'CafÃ©', count: '2.0', price: 3 }));
  expect(garbled.warnings).toMatchObject([{ code: 'values_respelt' }]);
  expect((await workflow.post('swapped', lines({ item: 'Café', count: 3, price: 2 }))).warnings).toEqual([]);
});
