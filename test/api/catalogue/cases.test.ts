import { describe, expect, test } from 'vitest';
import { STAGES } from '../../../src/catalogue/catalogue.ts';
import { newTeam } from '../../support/api.ts';
import arithmetic from './cases/arithmetic.ts';
import comparisons from './cases/comparisons.ts';
import config from './cases/config.ts';
import extraction from './cases/extraction.ts';
import limits from './cases/limits.ts';
import live from './cases/live.ts';
import pairing from './cases/pairing.ts';
import reading from './cases/reading.ts';
import regrades from './cases/regrades.ts';
import repeats from './cases/repeats.ts';
import requests from './cases/requests.ts';
import rulings from './cases/rulings.ts';
import values from './cases/values.ts';
import whatIf from './cases/what-if.ts';

/** By code: a case, or a list whose first shows what the row says. */
const CASES = {
  ...requests,
  ...config,
  ...reading,
  ...pairing,
  ...values,
  ...extraction,
  ...arithmetic,
  ...repeats,
  ...regrades,
  ...comparisons,
  ...rulings,
  ...whatIf,
  ...live,
  ...limits,
};
const team = await newTeam();

test('every row of the catalogue has a case that does what it says, and every case a row', () => {
  const rows = STAGES.flatMap((stage) => Object.entries(stage.entries)).map(([code, { action }]) => [code, action]);
  const cases = Object.entries(CASES).map(([code, cases]) => [code, [cases].flat()[0].action]);
  expect(Object.fromEntries(cases)).toEqual(Object.fromEntries(rows));
});

describe.concurrent('through the API', () => {
  test.for(Object.entries(CASES))('%s', async ([code, cases]) => {
    for (const { check } of [cases].flat()) await check(code, team);
  });
});
