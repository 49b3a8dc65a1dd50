import { newWorkflow } from './api.ts';
import { idsOf } from './workflows.ts';

export const config = {
  input_field: 'text',
  outputs: {
    kind: { type: 'label', labels: ['bill', 'bug'], key_field: 'right_kind' },
    tags: { type: 'set', key_field: 'right_tags' },
  },
  routing: { gold_field: 'should', map: { OUT: 'auto', ASK: 'review' } },
  groups: { city: { field: 'city' } },
  duplicate_of_field: 'copy_of',
};
export const row = (id, text, right_kind, right_tags, should) => ({
  id,
  text,
  right_kind,
  right_tags,
  should,
  city: 'Oslo',
  copy_of: '',
});
export const sheet = [
  row('a', 'Charged twice', 'bill', ['refund'], 'OUT'),
  row('b', 'It crashes', 'bill', [], 'OUT'),
  row('c', 'No login', 'bug', ['app', 'login'], 'ASK'),
];
export const run = [
  { id: 'a', route: 'OUT', kind: 'bill', tags: ['refund'] },
  { id: 'b', route: 'OUT', kind: 'bug', tags: [] },
  { id: 'c', route: 'OUT', kind: 'bug', tags: ['app', 'login'] },
];
export const extra = row('d', 'Late parcel', 'bill', [], 'OUT');
export const toBug = { id: 'b', ruling: 'set', output: 'kind', value: 'bug' };
export const toOut = { id: 'c', ruling: 'set_route', value: 'OUT' };

export async function graded() {
  const workflow = await newWorkflow(config, sheet);
  const { send, get } = workflow;
  await workflow.post('r', run);
  return {
    ...workflow,
    first: workflow.key.fingerprint,
    rule: (rulings, based_on?) => send('POST', '/rulings', { rulings, based_on }),
    errors: async () => idsOf((await get('/runs/r/records?key=current&outcome=silent_error')).data),
    answers: async (key = 'current') => (await get(`/keys/${key}/records`)).data,
    changes: async () => (await get('/keys/current/changes')).data,
  };
}
