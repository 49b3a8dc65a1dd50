import fc from 'fast-check';
import { expect, it } from 'vitest';
import { matchValues, typeOf } from '../../src/engine/outputs/types.ts';
import { answersTo, answerTo } from '../../src/engine/pairing.ts';
import { kindOf } from '../../src/intake/cells/kinds.ts';
import { holdsCredential } from '../../src/intake/records/credentials.ts';
import { amountIn } from '../../src/spelling/amounts.ts';
import { daysIn } from '../../src/spelling/dates.ts';
import { instantsIn } from '../../src/spelling/instants.ts';
import { PLACEHOLDER, UNDECIDED } from '../../src/spelling/placeholders.ts';
import { keyOf, setupFor, stated } from './builders.ts';

// Some readers settle the usual input by a shortcut, which must give what the general way gives. Where the general way
// is private, it is reached by a spelling that means the same and misses the shortcut.

const holdsFor = (inputs, check) => fc.assert(fc.property(inputs, check), { seed: 38, numRuns: 500 });
const textOf = (...pieces) => fc.string({ unit: fc.constantFrom(...pieces), maxLength: 6 });

it.each([
  ['.', /^[$€£]?([019]{1,23}|[019]{1,3}(,[05]{3}){1,7})(\.0{0,8}[05]{0,3})?$/],
  [',', /^([019]{1,23}|[019]{1,3}(\.[05]{3}){1,7})(,0{0,8}[05]{0,3})?( ?€)?$/],
])('reads a plain amount with the decimal mark "%s" as it reads any other', (mark, amounts) =>
  holdsFor(fc.stringMatching(amounts), (text) => {
    expect(amountIn(text, mark)).toBe(amountIn(` ${text}`, mark));
  }),
);

it.each([
  /^[012]\d{3}-[01]\d-[0-3]\dT?$/,
  /^([0-3]?\d|March|mar|OCT|the)[ ./-]([01]?\d|mar|SEPT|de|pm),?[ ./-](20)?\d\d?T?$/,
])('reads a date like %s as it reads any other', (dates) =>
  holdsFor(fc.stringMatching(dates), (text) => {
    expect(daysIn(text)).toEqual(daysIn(` ${text}`));
  }),
);

it("reads JavaScript's own times as it reads any other", () => {
  const times = fc.date({ min: new Date('-000500-01-01'), max: new Date('+012000-01-01'), noInvalidDate: true });
  holdsFor(times, (time) => {
    expect(instantsIn(time.toJSON())).toEqual(instantsIn(time.toJSON().replace('Z', '+00:00')));
  });
});

it('takes no placeholder for a value because of its length', () => {
  const spellings = [PLACEHOLDER, UNDECIDED].map(({ source }) =>
    fc.stringMatching(new RegExp(source), { size: 'medium' }),
  );
  holdsFor(fc.oneof(...spellings), (text) => kindOf(text) !== 'value');
});

it('finds a credential whether or not a word stands before it', () =>
  holdsFor(textOf('p', 'pw', 'd', 'at', 'ke', 'y', 'x-', '=', ':', '":', 'a1b2c3d4'), (text) => {
    expect(holdsCredential(text)).toBe(holdsCredential(`word ${text}`));
  }));

it.each([
  [{ type: 'set' }, ['a', 'b', 'c']],
  [{ type: 'label' }, ['a', 'b']],
  [{ type: 'ordinal', labels: [1, 2] }, ['1', '2']],
  [{ type: 'number', either_decimal: true }, ['1.200', '1,200', '$5']],
  [{ type: 'date', order: 'DMY' }, ['2026-03-04', '4/3/2026', '3/4/2026']],
  [{ type: 'text' }, ['Acme', 'ACME', 'Other']],
  [{ type: 'rows', fields: { n: { type: 'number' } } }, ['{"n":"1.200"}', '{"n":"5"}']],
])('matches values that are spelled as the key has them as %j would', (tags, spellings) => {
  const outputs = ['.', ','].map(
    (decimal) => setupFor({ outputs: { tags }, input: { predictions: { decimal } } }).outputs[0],
  );
  const lists = fc.subarray(spellings, { maxLength: outputs[0].holds === 'one' ? 1 : spellings.length });
  const marks = fc.constantFrom('', ...(outputs[0].hasConfidence ? ['-'] : []));
  holdsFor(fc.tuple(fc.constantFrom(...outputs), lists, lists, marks), ([output, said, slots, mark]) => {
    const values = said.map((value) => stated(mark + value));
    const match = typeOf(output).match(output, values, slots);
    expect(matchValues(output, values, slots)).toEqual(match);
    if (slots.length > 0 && match.wrong.length + match.missing.length === 0)
      expect(typeOf(output).faults(output, { ...match, values, slots }, () => true)).toEqual([]);
  });
});

it('finds the answers to a run as it finds each by itself', () => {
  const records = fc.shuffledSubarray([...'abcdefgh'].map((id) => ({ id })));
  holdsFor(fc.tuple(records, records), ([keyed, run]) => {
    const key = keyOf(keyed);
    expect(answersTo(key, run)).toEqual(run.map(({ id }) => answerTo(key, id)));
  });
});
