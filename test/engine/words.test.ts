import { expect, it } from 'vitest';
import { wilson } from '../../src/engine/statistics/wilson.ts';
import * as words from '../../src/engine/words.ts';

it("quotes users' text, cut short and with control characters spelled out", () => {
  expect(words.quote('a\u001b\n')).toBe('"a\\u001b\\n"');
  expect(words.quote('x'.repeat(80))).toBe(`"${'x'.repeat(80)}"`);
  expect(words.quote('x'.repeat(81))).toBe(`"${'x'.repeat(80)}…"`);
});

it('lists a few names and counts the rest', () => {
  expect([words.listSome(['a', 'b'], 2), words.listSome(['a', 'b', 'c'], 2)]).toEqual(['a, b', 'a, b and 1 more']);
  expect([0, 1].map((count) => words.plural(count, 'run'))).toEqual(['0 runs', '1 run']);
});

it.each([
  [0, '0.0%'],
  [0.0004, '<0.1%'],
  [0.0005, '0.1%'],
  [201 / 400, '50.3%'],
  [0.9995, '>99.9%'],
  [1, '100.0%'],
])('writes %d as %s', (share, text) => {
  expect(words.percent(share)).toBe(text);
});

it('never gives a rate without its count, base and range', () => {
  expect(words.describeRate(wilson(6, 20))).toBe('30.0% (6 of 20, range 14.5-51.9%)');
  expect([words.describeRate(wilson(0, 0)), words.describeRange(wilson(0, 0))]).toEqual(['nothing to measure', '']);
});

it.each([
  ['TAGS', ['tag', 'Tags'], 'Tags'],
  ['cat', ['cut', 'cot'], 'cut'],
  ['route', ['xyroute'], 'xyroute'],
  ['xyroute', ['route'], 'route'],
  ['rote', ['route'], 'route'],
  ['rouute', ['route'], 'route'],
  ['route', ['rxyze'], undefined],
  ['abcd', ['cdxy'], undefined],
  ['xxxabc', ['abcy'], undefined],
  ['abcy', ['xxxabc'], undefined],
  ['confidence_at', ['confidence_below'], undefined],
  ['confidence_at_l', ['confidence_at_least'], 'confidence_at_least'],
])('takes %s, among %j, for %s', (typed, known, meant) => {
  expect(words.nearest(typed, known)).toBe(meant);
  expect(words.didYouMean(typed, known)).toBe(meant ? ` Did you mean "${meant}"?` : '');
});
