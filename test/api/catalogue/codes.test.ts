import { expect, test } from 'vitest';
import { STAGES } from '../../../src/catalogue/catalogue.ts';

test('no code has two rows', () => {
  const codes = STAGES.flatMap((stage) => Object.keys(stage.entries));
  expect(new Set(codes).size).toBe(codes.length);
});
