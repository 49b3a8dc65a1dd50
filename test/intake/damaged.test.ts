import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { writeKey } from '../../src/engine/canonical.ts';
import { judgeRun } from '../../src/engine/judgment.ts';
import { readKey } from '../../src/intake/read-key.ts';
import { readRun } from '../../src/intake/read-run.ts';
import { Refusal } from '../../src/refusal.ts';
import { toJson } from './formats/writers.ts';
import { bytesOf, file, json, KEYS, load, RUNS } from './shapes.ts';

describe('a damaged file gives records that can be graded, or a refusal', () => {
  const SEEDED = { seed: 11, numRuns: 80 };

  async function expectGradedOrRefused({ setup, key }, isKey, damaged) {
    try {
      if (isKey) expect(writeKey(setup, (await readKey(setup, damaged)).key)).toContain('\n["');
      else expect(judgeRun(setup, key, (await readRun(setup, damaged, key)).run)).toHaveLength(key.length);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      expect(error.status).toBeLessThan(500);
    }
  }

  it.each([...KEYS, ...RUNS])('with bytes of %s cut out and put in', async (name) => {
    const workflow = await load();
    const scrap = fc.constantFrom('', ...'"\',;|@[]{}\n\0%-0', 'null', '.0.', '__proto__', '\u200b', '1e999');
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(8), scrap), { minLength: 1, maxLength: 3 });
    const damage = (bytes, [at, cut, text]) =>
      Buffer.concat([
        bytes.subarray(0, at % bytes.length),
        Buffer.from(text),
        bytes.subarray((at % bytes.length) + cut),
      ]);
    await fc.assert(
      fc.asyncProperty(edits, (list) =>
        expectGradedOrRefused(workflow, KEYS.includes(name), {
          ...file(name),
          bytes: list.reduce(damage, bytesOf(name)),
        }),
      ),
      SEEDED,
    );
  });

  it.each([
    ['key.json', true],
    ['run.json', true],
    ['run.json', false],
  ])('with any JSON in a field of %s (text_cells: %j)', async (name, text_cells) => {
    const config = {
      ...json('config.json'),
      trap_field: 'x',
      duplicate_of_field: 'x',
      input: { predictions: { text_cells } },
    };
    const workflow = await load({ ...config, thresholds: { auto_publish: { topics: 'limit' } } });
    const names = fc.constantFrom(
      'value',
      'confidence',
      'applied',
      'inherited_from',
      'any_of',
      'toString',
      '__proto__',
    );
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom(null, true, false, 0, 0.5, 1e300, '', 'a', 'a@1|b', 'English', '[', '\ud83d'),
        fc.array(tie('value'), { maxLength: 2 }),
        fc.dictionary(names, tie('value'), { maxKeys: 3 }),
        tie('value').map((part) => JSON.stringify(part)),
      ),
    }));
    const field = fc.constantFrom(
      ...'id route expected_route topics set_aside language message error scored x limit'.split(' '),
    );
    await fc.assert(
      fc.asyncProperty(field, value, (changed, content) => {
        const [first, ...rest] = json(name);
        return expectGradedOrRefused(
          workflow,
          KEYS.includes(name),
          toJson([{ ...first, [changed]: content }, ...rest]),
        );
      }),
      { ...SEEDED, numRuns: 600 },
    );
  });
});
