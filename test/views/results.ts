import fc from 'fast-check';
import { compareSides } from '../../src/engine/comparison/comparison.ts';
import { traceRun, varianceOf } from '../../src/engine/variance.ts';
import { type Case, CLEAN, graded, sideOf, times, WRONG } from '../engine/builders.ts';

export const SEEDED = { seed: 20, numRuns: 200 };

/** 25 of 256 went out wrong, which is 9.8% with a range of 6.7-14.0%. */
export const TYPICAL = [...times(25, WRONG), ...times(231, CLEAN), ...times(44, { ...CLEAN, went: 'ASK' })];
export const NOTHING_OUT = times(6, { ...CLEAN, went: 'ASK' });

const ODD_PIECES = [
  ...'<>&"\'|`\\*_~[]()!#$@=+-.,;: \t\r\n\0\x1b\x85\u202e\u2066\u2028\ud800\uffff',
  ...['a', '1', '日本語', 'e\u0301', '🙂', '<b>', '&amp;', ']]>', 'https://a.example', 'www.a.example', '[a](b)'],
];
export const oddText = fc.string({ unit: fc.constantFrom(...ODD_PIECES), minLength: 1, maxLength: 40 });

// biome-ignore lint/suspicious/noControlCharactersInRegex: no rendering may hold them
export const UNPRINTABLE = /[\0-\t\v-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\u2028\uffff\ud800-\udfff]/u;

/** As one line, so that a test does not depend on where the text wraps. */
export function flat(text: string) {
  return text.replace(/\s+/g, ' ');
}

export function comparisonOf(config, before: Case[], after: Case[]) {
  const side = (name: string, cases: Case[]) => {
    const { setup, judgments } = graded(config, cases);
    return sideOf(setup, { [name]: judgments });
  };
  return compareSides(graded(config, before).setup, side('old', before), side('new', after));
}

export function varianceOver(runs: Record<string, Case[]>, left_out = []) {
  const all = Object.entries(runs).map(([name, cases]) => ({ name, ...graded({}, cases) }));
  const traces = all.map(({ setup, name, judgments }) => traceRun(setup, name, name, judgments));
  return { key: 'key', config: 'config', left_out, ...varianceOf(all[0].setup, all[0].key, traces) };
}
