import { describe, expect, it } from 'vitest';
import { faultsOf, judgeRun } from '../../src/engine/judgment.ts';
import { LIMITS } from '../../src/limits.ts';
import { toCsv, toJson } from './formats/writers.ts';
import { expectProblem, keyOf, many, runOf, setupOf, withOutput } from './uploads.ts';

const { longText, textLength, valuesPerOutput } = LIMITS;
const ROWS = { type: 'rows', fields: { item: { type: 'text' } } };
const rows = (count) => JSON.stringify(many(count).map((item) => ({ item })));
const records = (...answers) => answers.map((tags, i) => ({ id: `R${i}`, route: 'SEND', tags }));

// Each key has the longest answer that it can, and the run goes just past it, so cutting that short would make it right.
describe.each([
  ['text', { type: 'text' }, 'a'.repeat(longText), `${'a'.repeat(longText)}b`],
  ['similar text', { type: 'text', min_similarity: 0.9 }, 'a'.repeat(longText), 'a'.repeat(3 * longText)],
  ['text of emoji', { type: 'text' }, '😀'.repeat(longText), '😀'.repeat(longText + 1)],
  ['a number', { type: 'number' }, '1', `1.${'0'.repeat(longText)}1`],
  ['a label', { type: 'label' }, 'a'.repeat(textLength), 'a'.repeat(textLength + 1)],
  ['a set', { type: 'set' }, ['a'.repeat(textLength)], ['a'.repeat(textLength + 1)]],
  ['rows', ROWS, rows(valuesPerOutput), rows(valuesPerOutput + 1)],
])('a runaway answer for %s', (_, output, longest, runaway) => {
  const config = withOutput(output);

  it.each([toJson, toCsv])('is wrong on its own record, and stops nothing', async (write) => {
    const key = records(longest, longest);
    const { run, notes } = await runOf(write(records(runaway, longest)), key, config);
    const [first, second] = judgeRun(setupOf(config), (await keyOf(key, config)).key, run);
    expect([first.outcome, second.outcome]).toEqual(['silent_error', 'clean_pass']);
    expect(faultsOf(setupOf(config), first)[0].types).toContain(output.type === 'set' ? 'SP-WRONG' : 'SP-INVALID');
    expect([...notes]).toEqual(['answer_too_long']);
  });

  it('is refused in a key', () =>
    expectProblem(keyOf(records(runaway, longest), config), output === ROWS ? 'too_many_values' : 'text_too_long'));
});
