import { describe, expect, it } from 'vitest';
import { expectRefusal, file, newTeam, newWorkflow } from '../support/api.ts';

const routing = (...routes) => ({ field: 'team', map: Object.fromEntries(routes.map((route) => [route, 'auto'])) });
const table = (...teams) => file(`id,team\n${teams.map((team, i) => `r${i},${team}\n`).join('')}`, 'text/csv');

describe('a router with no list of labels', () => {
  it.each([
    ['a person', ['billing', 'tech'], ['Billing', 'TECH'], 'billing'],
    ['pandas', ['1', '2'], ['1.0', '2.0'], '1.0'],
    ['a spreadsheet', ['True', 'False'], ['TRUE', 'FALSE'], 'TRUE'],
  ])('finds its routes in a key that %s wrote', async (_, routes, answers, went) => {
    const config = { outputs: { team: { type: 'label' } }, routing: routing(...routes) };
    const workflow = await newWorkflow(config, table(...answers));
    expect((await workflow.post('a', table(went, went))).warnings).toEqual([]);
    const { silent_errors, outputs } = await workflow.get('/runs/a/report');
    expect(silent_errors.records).toMatchObject([{ id: 'r1', expected_route: routes[1] }]);
    expect(outputs.team.accuracy).toMatchObject({ count: 1, of: 2 });
  });
});

it.each([
  ['Make it a label', { team: { type: 'number' } }],
  ['Keep one of the two', { team: { type: 'label' }, desk: { type: 'label', field: 'team', key_field: 'desk' } }],
])('refuses an output that the route would leave ungraded: %s', async (remedy, outputs) => {
  const { send } = await newTeam();
  expectRefusal(await send('PUT', '/v1/workflows/w', { outputs, routing: routing('1', '2') }), 422, remedy);
});
