import { expect, it } from 'vitest';
import { comparedIn } from '../../src/engine/judgment.ts';
import { sidesOf } from '../../src/views/sides.ts';
import { graded, setupFor } from '../engine/builders.ts';

/** Each value as `!value (remark)`, with `!` if it is at fault and its differing words in brackets. */
function shown(compared, output = setupFor().outputs[0]) {
  const write = ({ pieces, atFault, remark }) =>
    `${atFault ? '!' : ''}${pieces.map(({ text, differs }) => (differs ? `[${text}]` : text)).join('')}${remark && ` (${remark})`}`;
  const { stated, expected } = sidesOf(output, compared);
  return [stated.map(write), expected.map(write)];
}

const stated = (value: string) => ({ value, confidence: null, applied: true, inherited: false, declined: false });

it('marks what was wrongly applied and what is missing, and not what was rightly set aside', () => {
  const { setup, judgments } = graded({}, [{ said: 'a@0.9 x@0.8 -b@0.4 -y', key: 'a b c|d' }]);
  expect(shown(comparedIn(judgments[0], setup.outputs[0]))).toEqual([
    ['a (confidence 0.90)', 'b (set aside, confidence 0.40)', '!x (wrong, confidence 0.80)', 'y (set aside)'],
    ['a', '!b (missing from the run)', '!one of c, d (missing from the run)'],
  ]);
});

it('marks the words in which a value differs from the nearest on the other side', () => {
  const values = ['2 litres of milk', '1 loaf of rye bread'].map(stated);
  const slots = ['1 loaf of white bread', '3 litres of milk'];
  expect(shown({ values, slots, wrong: values, missing: slots })).toEqual([
    ['![2] litres of milk (wrong)', '!1 loaf of [rye] bread (wrong)'],
    ['!1 loaf of [white] bread (missing from the run)', '![3] litres of milk (missing from the run)'],
  ]);
});

it('marks one copy of a value that was stated once too often', () => {
  const milk = stated('milk');
  expect(shown({ values: [milk, milk], slots: ['milk'], wrong: [milk], missing: [] })[0]).toEqual([
    '!milk (wrong)',
    'milk',
  ]);
});

function allAtFault(type, said: string, key: string) {
  const values = [stated(said)];
  return shown(
    { values, slots: [key], wrong: values, missing: [key] },
    setupFor({ outputs: { one: type } }).outputs[0],
  );
}

it('says how two dates that look alike were read', () => {
  expect(allAtFault({ type: 'date', order: 'DMY' }, '2026-04-03', '04/03/2026')).toEqual([
    ['!2026-04-03 (wrong)'],
    ['!04/03/2026 (missing from the run, read as 2026-03-04)'],
  ]);
});

it('marks only the cells of a row that mean something else', () => {
  const rows = { type: 'rows', fields: { item: { type: 'text' }, price: { type: 'number' }, qty: { type: 'number' } } };
  const [said, key] = [
    { item: 'tea', price: '2.2', qty: '10' },
    { item: 'Tea', price: '£2.20', qty: '1' },
  ];
  expect(allAtFault(rows, JSON.stringify(said), JSON.stringify(key))).toEqual([
    ['!item: tea, price: 2.2, qty: [10] (wrong)'],
    ['!item: Tea, price: £2.20, qty: [1] (missing from the run)'],
  ]);
});
