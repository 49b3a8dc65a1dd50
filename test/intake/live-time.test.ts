import { expect, it } from 'vitest';
import { readConfig } from '../../src/intake/read-config.ts';
import { readLive } from '../../src/intake/read-live.ts';

async function timeOf(at: unknown, date_order?: string) {
  const config = {
    outputs: { kind: { type: 'label' } },
    routing: { by: 'all_auto' },
    live: { time_field: 'at', date_order },
  };
  const bytes = new TextEncoder().encode(JSON.stringify({ id: 'a', kind: 'x', at }));
  const { records } = await readLive(readConfig(config), { bytes, contentType: 'application/json' });
  return records[0]!.time?.toISOString();
}

it.for([
  '2026-03-14T09:30:00Z',
  '2026-03-14T10:30:00.000+01:00',
  '2026-03-14T04:30:00-0500',
  '2026-03-14 09:30:00.000000+00',
  '2026-03-14 09:30',
  '2026/03/14 09:30',
  '3/14/2026 9:30:00 AM',
  '14.03.2026, 09:30',
  '14/03/26 09:30',
  'March 14, 2026 9:30am',
  'Sat, 14 Mar 2026 09:30:00 GMT',
  '14.03.2026 09.30',
  '14/03/2026 9h30',
  '20260314T093000Z',
  '20260314T183000+0900',
  '2026-03-14 3 PM GMT+5:30',
  'March 14, 2026 9:30 a.m.',
  '3/14/2026, 10:30 AM GMT+1',
  '2026-03-14 04:30 (GMT-05:00)',
  '2026-03-14 09:30 (UTC)',
  '2026-03-14T10:30:00+01:00[Europe/Berlin]',
  '2026-03-14 10:30:00 +0100 CET',
  'Sat Mar 14 2026 10:30:00 GMT+0100 (Central European Standard Time)',
  1773480600,
  1773480600000,
  '1773480600.0',
])('reads %s', async (at) => {
  expect(await timeOf(at)).toBe('2026-03-14T09:30:00.000Z');
});

it('reads a day and month that could be either way round only in the order that the config gives', async () => {
  await expect(timeOf('03/04/2026')).rejects.toMatchObject({ code: 'ambiguous_time' });
  expect([await timeOf('03/04/2026', 'DMY'), await timeOf('03/04/2026', 'MDY'), await timeOf('04/04/2026')]).toEqual([
    '2026-04-03T00:00:00.000Z',
    '2026-03-04T00:00:00.000Z',
    '2026-04-04T00:00:00.000Z',
  ]);
  await expect(timeOf('03/14/2026', 'DMY')).rejects.toMatchObject({ code: 'bad_time' });
});

it.for([
  'yesterday',
  '09:30',
  '2026-02-30',
  '2026-03-14 25:30',
  '2026-03-14 09:75',
  '2026-03-14 09:30 EST',
  '2026-03-14 09:30 (EST)',
  '2026-03-14 9pm EST',
  46095.4,
  0,
  true,
  {},
])('refuses %s', async (at) => {
  await expect(timeOf(at)).rejects.toMatchObject({ code: 'bad_time' });
});
