import { describe, expect, it } from 'vitest';
import { whatIf } from '../../src/engine/what-if/what-if.ts';
import { gate, graded, LABEL, refusalOf } from './builders.ts';

const COMMA = { input: { predictions: { decimal: ',' } } };

function tried(config, cases, policy) {
  const { setup, judgments } = graded(config, cases);
  return whatIf(setup, 'run', judgments, { policies: [{ name: 'p', ...policy }] });
}

/** Tries a clause on the field `f`, with one record for each text that was kept of it. */
function testing(clause, texts, config = {}) {
  const cases = texts.map((f) => ({ fields: f === undefined ? {} : { f } }));
  return tried(config, cases, { hold_if: [{ field: 'f', ...clause }] });
}

describe('a condition is read as its field was', () => {
  it.each([
    [{ equals: 'True' }, ['true', 'false'], {}, 1],
    [{ in: ['TRUE', 'FALSE'] }, ['true', 'false', 'other'], {}, 2],
    [{ equals: true }, ['WAHR', 'vrai', 'Yes', '1', 'FALSCH', '0', 'other'], {}, 4],
    [{ equals: false }, ['FALSCH', 'no', 'WAHR', 'other'], {}, 2],
    [{ equals: 'sand' }, ['sand', 'true'], {}, 1],
    [{ equals: '99,50' }, ['99.50', '99'], COMMA, 1],
    [{ equals: '1,250' }, ['1,250', '1.250'], {}, 1],
    [{ equals: 99.5 }, ['99,50', '99.50', '12.000'], COMMA, 2],
    [{ at_least: 10 }, ['99,50', '0.125', '1234.567', '12.00'], COMMA, 3],
    [{ below: 13 }, ['12.000'], {}, 1],
    [{ in: [404, 1] }, ['404', 'ERR-4040', 'v1'], {}, 1],
    [{ equals: 0 }, ['0.0', 'n/a', '3+'], {}, 1],
    [{ in: [1250, '1,250'] }, ['1250', '1,250'], {}, 2],
  ])('%j on %j', (clause, texts, config, held) => {
    const { rows, warnings } = testing(clause, texts, config);
    expect([rows[0].held, warnings]).toEqual([held, []]);
  });

  it.each(['kind', 'route'])("by a label's equivalents, in the field %s", (field) => {
    const config = { outputs: { kind: { ...LABEL, field } }, equivalents: { kind: [['a', 'b']] } };
    const cases = ['a', 'b', 'c'].map((said) => ({ said }));
    const heldBy = (equals) => tried(config, cases, { hold_if: [{ field, equals }] }).rows[0].held;
    expect(['a', 'b', 'c'].map(heldBy)).toEqual([2, 2, 1]);
  });

  it('and so is the mark of a movable record', () => {
    const config = { ...gate(0.5), whatif: { movable_field: 'by', movable_values: [true] } };
    const cases = ['yes', 'true', 'no'].map((by) => ({ said: 'a@0.6', fields: { by } }));
    expect(tried(config, cases, { auto_publish: { tags: 0.9 } }).rows[0].held).toBe(2);
  });
});

describe('a condition never passes over a record in silence', () => {
  it.each([
    [{ at_least: 1000 }, '1,250', {}, 'field_not_a_number'],
    [{ below: 20 }, '$12', {}, 'field_not_a_number'],
    [{ at_least: 1000 }, '1.250,00', COMMA, 'field_not_a_number'],
    [{ equals: 1250 }, '$1,250.00', {}, 'field_not_a_number'],
    [{ in: [0, 12] }, '0 EUR', {}, 'field_not_a_number'],
    [{ at_least: 10000 }, '12.000', COMMA, 'ambiguous_number'],
    [{ below: 0 }, '-1.250', COMMA, 'ambiguous_number'],
    [{ equals: 12 }, '12.000', COMMA, 'ambiguous_number'],
    [{ equals: 12000 }, '12.000', COMMA, 'ambiguous_number'],
  ])('%j on %j is refused', (clause, text, config, code) => {
    const refusal = refusalOf(() => testing(clause, ['7', text], config));
    expect(refusal).toEqual({ status: 422, code, detail: expect.stringMatching(/ in r1[.,]/) });
  });

  it.each([
    { field: 'error', equals: 'timeout' },
    { field: 'error', at_least: 500 },
    { field: 'scored', in: [false, 'no'] },
    { field: 'unsure', equals: 1 },
  ])('%j is refused, as only a flag is kept', (condition) => {
    const config = { outputs: { kind: { ...LABEL, decline: { field: 'unsure' } } } };
    const refusal = refusalOf(() => tried(config, [{ failed: true }], { hold_if: [condition] }));
    expect(refusal).toMatchObject({ code: 'field_is_a_flag', detail: expect.stringContaining('"equals": true') });
    const asText = { field: condition.field, in: ['True', 'False'] };
    expect(tried(config, [{ failed: true }], { hold_if: [asText] }).rows[0].held).toBe(1);
  });

  it.each([
    [{ below: 5 }, ['3', undefined], 'number_missing', 'f is blank in r1,'],
    [{ equals: true }, ['ja', 'nein'], 'value_never_stated', 'No record has "true" in f'],
  ])('%j on %j gets a warning', (clause, texts, code, words) => {
    expect(testing(clause, texts).warnings[0]).toEqual({ code, message: expect.stringContaining(words) });
  });
});
