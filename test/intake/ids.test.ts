import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { joinId, splitId } from '../../src/spelling/ids.ts';
import { toCsv } from './formats/writers.ts';
import { expectProblem, keyOf, runOf } from './uploads.ts';

const keyed = (...ids) => ids.map((id) => ({ id, tags: [] }));
const sent = (...ids) => keyed(...ids).map((record) => ({ ...record, route: 'SEND' }));
const idsOf = ({ run }) => run.map(({ id }) => id);

describe('an id that pandas saved', () => {
  it("is read as the key's, whichever side has the .0", async () => {
    expect(idsOf(await runOf(sent('1.0', '10.0'), keyed('1', '10')))).toEqual(['1', '10']);
    expect(idsOf(await runOf(sent(1, 10), keyed('1.0', '10.0')))).toEqual(['1.0', '10.0']);
  });

  it('stays apart from the whole number when the key has both', async () =>
    expect(await runOf(sent('1.0', '1'), keyed('1', '1.0'))).toMatchObject({ notes: new Set() }));

  it('does not let a record in twice', () =>
    expectProblem(runOf(sent('1', '1.0', '2'), keyed('1', '2')), 'repeated_id'));
});

describe('an id of several fields', () => {
  const config = { id_field: ['doc', 'page'] };
  const pages = (...pairs) => pairs.map(([doc, page]) => ({ doc, page, route: 'SEND', tags: [] }));

  it('is their texts with | between them', async () => {
    const read = await runOf(toCsv(pages(['11', '1.0'], ['1', '11'])), pages([1, 11], [11, 1]), config);
    expect(idsOf(read)).toEqual(['11|1', '1|11']);
    expect(read.run[0].fields).toEqual({});
  });

  it('needs every one of them', () => expectProblem(keyOf(pages([1, 1], [1, '']), config), 'missing_id', 'no page'));

  it('may come back from the workflow as the one id that it was handed', async () => {
    const sides = { input: { key: config } };
    expect(idsOf(await runOf(sent('a|1', 'a|2'), pages(['a', 1], ['a', 2]), sides))).toEqual(['a|1', 'a|2']);
  });

  it('keeps its fields apart, whatever they hold', () => {
    const parts = fc.array(fc.stringMatching(/^[a|\\]{1,4}$/), { minLength: 2, maxLength: 4 });
    fc.assert(
      fc.property(parts, (some) => void expect(splitId(joinId(some))).toEqual(some)),
      { seed: 1 },
    );
  });
});
