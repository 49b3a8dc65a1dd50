import { expect, it } from 'vitest';
import { memoizeLatest } from '../../src/engine/maps.ts';

it('works out again only what is older than the latest few', () => {
  const computed = [];
  const upper = memoizeLatest((text) => computed.push(text) && text.toUpperCase(), 2);
  expect([...'ababcba'].map(upper).join('')).toBe('ABABCBA');
  expect(computed.join('')).toBe('abca');
});
