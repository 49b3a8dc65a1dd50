import { expectStatus, newWorkflow } from './api.ts';
import { idsOf } from './workflows.ts';

export const LIVE_CONFIG = {
  input_field: 'text',
  outputs: { kind: { type: 'label', labels: ['bill', 'bug'], confidence_field: 'sure' } },
  routing: { map: { OUT: 'auto', ASK: 'review', SPAM: 'block' } },
};

/** Bills that went out, unless the fields say otherwise. Their ids are the prefix and a number. */
export const traffic = (prefix: string, count: number, fields: object | ((i: number) => object) = {}) =>
  Array.from({ length: count }, (_, i) => ({
    id: `${prefix}${i}`,
    text: `ticket ${prefix}${i}`,
    route: 'OUT',
    kind: 'bill',
    sure: 0.9137,
    ...(typeof fields === 'function' ? fields(i) : fields),
  }));

/** A workflow with no key. `changes` are laid over its config. */
export async function liveWorkflow(live: object = {}, changes: object = {}) {
  const config = { ...LIVE_CONFIG, live, ...changes };
  const workflow = await newWorkflow(config);
  const { send, get } = workflow;
  const check = async (ids: string[], verdictOf = (_id: string, _i: number) => 'fine') =>
    expectStatus(
      await send('POST', '/live/checks', { checks: ids.map((id, i) => ({ id, verdict: verdictOf(id, i) })) }),
      201,
    );
  const draw = async (size: number, routes?: string) => {
    const round = expectStatus(await send('POST', '/live/rounds', { size, routes }), 201);
    const { data } = await get(`/live/rounds/${round.number}/records?limit=1000`);
    return { ...round, records: data, ids: idsOf(data) };
  };
  return {
    ...workflow,
    check,
    draw,
    stream: async (records: unknown, query = '') => expectStatus(await send('POST', `/live${query}`, records), 200),
    /** Draws a round and checks it all, finding this many errors. */
    round: async (size: number, errors: number) =>
      check((await draw(size)).ids, (_, i) => (i < errors ? 'needed_a_person' : 'fine')),
    statement: (query = '') => get(`/live/statement?${query}`),
    configure: async (more: object) => expectStatus(await send('PUT', '', { ...config, ...more }), 200),
  };
}
