import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fingerprint, writeKey, writeRun } from '../../src/engine/canonical.ts';
import { judgeRun } from '../../src/engine/judgment.ts';
import { pairUp } from '../../src/engine/pairing.ts';
import { buildReport } from '../../src/engine/report/report.ts';
import { contentTypeOfFile } from '../../src/intake/formats/content-type.ts';
import { readConfig } from '../../src/intake/read-config.ts';
import { readKey } from '../../src/intake/read-key.ts';
import { acceptDraft, draftRun, readRun } from '../../src/intake/read-run.ts';
import { Refusal } from '../../src/refusal.ts';
import { TYPES, toJson, upload } from './formats/writers.ts';

const KEYS = ['key.json', 'key.csv', 'key.xlsx'];
const RUNS = [
  'run.json',
  'run.jsonl',
  'run.csv',
  'run.tsv',
  'run.xlsx',
  'flattened.csv',
  'wrapped.json',
  'n8n-items.json',
  'n8n-execution.json',
];

const bytesOf = (name) => readFileSync(new URL(`../../fixtures/shapes/${name}`, import.meta.url));
const file = (name) => upload(bytesOf(name), contentTypeOfFile(name));
const json = (name) => JSON.parse(bytesOf(name).toString());

async function load(config = json('config.json')) {
  const rules = readConfig(config);
  return { rules, key: (await readKey(rules, file('key.json'))).key };
}

describe('the same six records in every shape', () => {
  const reportOf = (rules, key, run) =>
    buildReport(rules, judgeRun(rules, key, run), { run: '', key: '', config: '', inputs_checked: true, warnings: [] });

  async function expectSameAsJson(run) {
    const { rules, key } = await load();
    const clean = await readRun(rules, file('run.json'), key);
    const { headline, outputs, calibration } = json('expected.json');
    expect(reportOf(rules, key, run)).toMatchObject({ headline, outputs, calibration });
    expect(reportOf(rules, key, run)).toEqual(reportOf(rules, key, clean.run));
    expect(writeRun(rules, run)).toBe(writeRun(rules, clean.run));
  }

  it('give one key fingerprint', async () => {
    const { rules } = await load();
    const keys = await Promise.all(KEYS.map((name) => readKey(rules, file(name))));
    expect(keys.map(({ format }) => format)).toEqual(['json', 'csv', 'xlsx']);
    expect(new Set(keys.map(({ key }) => fingerprint(writeKey(rules, key)))).size).toBe(1);
  });

  it.each(RUNS)('give the worked-out report from %s', async (name) => {
    const { rules, key } = await load();
    const { run, inputsChecked } = await readRun(rules, file(name), key);
    expect(inputsChecked).toBe(true);
    await expectSameAsJson(run);
  });

  it('give it from one form for each record', async () => {
    const { rules, key } = await load();
    const run = [];
    for (const form of bytesOf('forms.txt').toString().trim().split('\n')) {
      const draft = await draftRun(rules, upload(form, TYPES.form));
      run.push(...acceptDraft(rules, draft, { ...pairUp(key, draft.run), missing: [] }, new Set()).run);
    }
    await expectSameAsJson(run);
  });
});

describe('a damaged file gives records that can be graded, or a refusal', () => {
  const SEEDED = { seed: 11, numRuns: 80 };

  async function expectGradedOrRefused({ rules, key }, isKey, damaged) {
    try {
      if (isKey) expect(writeKey(rules, (await readKey(rules, damaged)).key)).toContain('\n["');
      else expect(judgeRun(rules, key, (await readRun(rules, damaged, key)).run)).toHaveLength(key.length);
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
