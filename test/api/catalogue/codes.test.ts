import { expect, test } from 'vitest';
import { STAGES } from '../../../src/catalogue/catalogue.ts';
import { emittedCodes } from './emitted-codes.ts';

/** A comparison gives its verdict as a regression's code, so these are never written as one. */
const VERDICTS = ['worse', 'unreliable'];

const rows = STAGES.flatMap((stage) => Object.entries(stage.entries));
const emitted = new Set([...emittedCodes(), ...VERDICTS]);
const announced = rows.filter(([, entry]) => entry.action !== 'counts').map(([code]) => code);

test('every code that the source emits has a row in src/catalogue', () => {
  expect([...emitted].filter((code) => !announced.includes(code))).toEqual([]);
});

test('no row promises a code that the source no longer emits', () => {
  expect(announced.filter((code) => !emitted.has(code))).toEqual([]);
});

test('no code has two rows', () => {
  expect(new Set(rows.map(([code]) => code)).size).toBe(rows.length);
});
