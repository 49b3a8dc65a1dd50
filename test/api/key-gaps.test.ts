import { describe, expect, it } from 'vitest';
import { expectStatus, newWorkflow } from '../support/api.ts';

describe('key gaps of every type', () => {
  const config = {
    outputs: {
      day: { type: 'date', order: 'DMY' },
      grade: { type: 'ordinal', labels: [1, 2, 3] },
      lines: { type: 'rows', fields: { item: { type: 'text', key_field: 'what' }, price: { type: 'number' } } },
      note: { type: 'text' },
      tags: { type: 'set' },
      total: { type: 'number' },
    },
    routing: { by: 'all_auto' },
    input: { key: { decimal: ',' } },
  };
  const answers = {
    day: '1/2/2026',
    grade: 1,
    lines: [{ what: 'Tea', price: '2,50' }],
    note: 'Paid',
    tags: ['old', 'same'],
    total: '10,5',
  };
  /** The two runs agree with each other, in different spellings. */
  const said = [
    {
      day: '3 Feb 2026',
      grade: 2,
      lines: [{ item: 'Tea', price: '3.50' }],
      note: null,
      tags: ['new', 'same'],
      total: '$1,250.75',
    },
    {
      day: '2026-02-03',
      grade: 2,
      lines: [{ item: 'TEA', price: 3.5 }],
      note: '',
      tags: ['same', 'new'],
      total: 1250.75,
    },
  ];

  async function disputed() {
    const workflow = await newWorkflow(
      config,
      ['a', 'b'].map((id) => ({ id, ...answers })),
    );
    const unusable = {
      ...said[0],
      day: 'soon',
      grade: 9,
      lines: ['none'],
      note: 'paid',
      tags: answers.tags,
      total: 'n/k',
    };
    for (const [i, record] of said.entries())
      await workflow.post(
        `r${i}`,
        [
          { id: 'a', ...record },
          { id: 'b', ...unusable },
        ],
        'v',
      );
    return {
      ...workflow,
      gaps: async (query = '&unstated=true') => (await workflow.get(`/key-gaps?version=v${query}`)).data,
    };
  }

  it('are joined by meaning, leave out what no key could hold, and can each be accepted as they come', async () => {
    const { gaps, send, get } = await disputed();
    const found = await gaps();
    expect(
      found.map(({ id, output, every_run, accept }) => [id, output, every_run, accept.ruling, accept.value]),
    ).toEqual([
      ['a', 'day', true, 'set', '3 Feb 2026'],
      ['a', 'grade', true, 'set', '2'],
      ['a', 'lines', true, 'set', [{ what: 'Tea', price: '3,5' }]],
      ['a', 'note', true, 'set', null],
      ['a', 'tags', true, 'remove', 'old'],
      ['a', 'tags', true, 'add', 'new'],
      ['a', 'total', true, 'set', '1250,75'],
    ]);
    expect(found.every((gap) => gap.clears_silent_error)).toBe(true);
    expect(await gaps('')).toHaveLength(6);
    const rulings = found.map(({ id, output, accept }) => ({ id, output, ...accept }));
    expectStatus(await send('POST', '/rulings', { rulings }), 201);
    expect(await gaps()).toEqual([]);
    for (const run of ['r0', 'r1'])
      expect((await get(`/runs/${run}/records/a?key=current`)).outcome).toBe('clean_pass');
  });

  it('are not listed again once rejected, and rejecting changes no answer', async () => {
    const { gaps, send, key } = await disputed();
    const rulings = (await gaps()).map(({ id, output, value }) => ({ id, output, value, ruling: 'reject' }));
    expect(expectStatus(await send('POST', '/rulings', { rulings }), 201).key.fingerprint).toBe(key.fingerprint);
    expect(await gaps()).toEqual([]);
  });
});

it('a long input comes once, cut short, with a link to the whole', async () => {
  const config = { input_field: 'text', outputs: { tags: { type: 'set' } }, routing: { by: 'all_auto' } };
  const texts = { long: 'A "line"\n'.repeat(20_000), short: 'Hi' };
  const { team, post, get } = await newWorkflow(
    config,
    Object.entries(texts).map(([id, text]) => ({ id, text, tags: ['k'] })),
  );
  await post(
    'r',
    Object.keys(texts).map((id) => ({ id, tags: ['k', 'x', 'y'] })),
  );
  const { data, total } = await get('/key-gaps?runs=r');
  expect([total, ...data.map(({ input }) => input?.slice(0, 11))]).toEqual([4, 'A "line"\nA ', undefined, 'Hi', 'Hi']);
  expect(data[0].input.length).toBeLessThan(2000);
  expect(expectStatus(await team.send('GET', data[1].input_url), 200).input).toBe(texts.long);
  expect(data[2].input_url).toBeNull();
});
