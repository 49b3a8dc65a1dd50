import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isSameInstant } from '../../src/spelling/instants.ts';
import { expectProblem, runOf } from './uploads.ts';

it.each([
  ['2026-03-04T09:30:09', '2026-03-04T09:30:08.999'],
  ['2026-03-04T09:30:09Z', '2026-03-04 09:30:09.000000+00:00'],
  ['2026-03-04T01:30:00Z', '2026-03-03T20:00-05:30'],
  ['2026-03-04', '2026-03-04T00:00:00.000Z'],
  ['2026-03-04 21:30:00', '3/4/2026 9:30 PM'],
  ['2026-03-04 00:05:00 UTC', '04.03.2026, 12:05 am'],
  ['2026-03-04T09:30:09Z', 'Wed, 04 Mar 2026 09:30:09 GMT'],
  ['2026-03-04T09:30:09Z', 'Wed Mar 04 2026 10:30:09 GMT+0100 (Central European Standard Time)'],
  ['2026-03-04T09:30', '4 Mar 2026 09:30:00'],
  ['2026-03-04T21:30', 'March 4, 2026 at 9:30 pm'],
  ['09:30:00', '9:30'],
  ['1772582400000', '2026-03-04'],
])('%s is the instant %s', (a, b) => expect([isSameInstant(a, b), isSameInstant(b, a)]).toEqual([true, true]));

it.each([
  ['2026-03-04T09:30:09', '2026-03-04T09:30:09.002'],
  ['2026-03-04T09:30:09', '2026-03-04T09:30:09+01:00'],
  ['2026-03-04', '2026-03-04T09:30'],
  ['3/4/2026', '4/3/2026'],
  ['2026-02-30', '2026-03-02'],
  ['1.2.30', '1.02.30'],
  ['2026-03-04 09:30 EST', '2026-03-04 17:30 EST'],
  ['25:00', '24:60'],
  ['', ''],
])('%s is not the instant %s', (a, b) => expect(isSameInstant(a, b)).toBe(false));

it('agrees with JavaScript on any second', () => {
  const seconds = fc.integer({ min: 0, max: 4e9 });
  const spell = (second) => new Date(1000 * second);
  const agrees = (a, gap) => isSameInstant(spell(a).toISOString(), spell(a + gap).toUTCString()) === (gap === 0);
  fc.assert(fc.property(seconds, fc.integer({ min: 0, max: 1 }), agrees), { seed: 1 });
});

it('is found inside an input, whose other parts must stay as they were', async () => {
  const rows = (mail) => ['A', 'B'].map((id) => ({ id, route: 'SEND', tags: [], mail }));
  const grade = (mail) => runOf(rows(mail), rows({ at: '2026-03-04', to: 'x' }), { input_field: 'mail' });
  expect((await grade('{"to": "x", "at": "2026-03-04T00:00Z"}')).inputsChecked).toBe(true);
  const changed = rows({ at: '2026-03-04', to: 'x' }).with(0, rows({ at: '2026-03-04T00:00Z', to: 'y' })[0]);
  await expectProblem(runOf(changed, rows({ at: '2026-03-04', to: 'x' }), { input_field: 'mail' }), 'key_changed');
});
