// Only the expected route decides a silent error here, so a run's count is known whichever key it lands on.
export const CONFIG = {
  input_field: 'text',
  outputs: { tags: { type: 'set' } },
  routing: { gold_field: 'expected_route', map: { SEND: 'auto', ASK: 'review' } },
  wrong_when: 'gold_route',
  live: { max_silent_error_rate: 0.5 },
};

export const WORKFLOW = '/v1/workflows/main';
export const IDS = ['r0', 'r1', 'r2', 'r3', 'r4', 'r5'];
const NEEDS_A_PERSON = ['r0', 'r2', 'r4'];

export type RunRecord = ReturnType<typeof runNumbered>[number];
export type Ruling = { id: string; output: string; value: string; ruling: string };

export const keyWith = (value: string) =>
  IDS.map((id) => ({
    id,
    expected_route: NEEDS_A_PERSON.includes(id) ? 'ASK' : 'SEND',
    tags: ['常に', value],
    text: `About ${id}`,
  }));

/** Each number gives other content. */
export const runNumbered = (number: number) =>
  IDS.map((id, place) => ({ id, route: (number >> place) & 1 ? 'SEND' : 'ASK', tags: ['常に', `tag ${number}`] }));

export const silentErrorsIn = (records: RunRecord[]) =>
  records.filter(({ id, route }) => route === 'SEND' && NEEDS_A_PERSON.includes(id)).length;

export const batchWith = (value: string): Ruling[] => [
  { id: 'r1', output: 'tags', value, ruling: 'add' },
  { id: 'r2', output: 'tags', value, ruling: 'add' },
  { id: 'r3', output: 'tags', value, ruling: 'reject' },
];
