import { describe, expect, it } from 'vitest';
import { fingerprint, writeKey, writeRun } from '../../src/engine/canonical.ts';
import { judgeRun } from '../../src/engine/judgment.ts';
import { buildReport } from '../../src/engine/report/report.ts';
import { readKey } from '../../src/intake/read-key.ts';
import { openRun, readPart, readRun } from '../../src/intake/read-run.ts';
import { TYPES, upload } from './formats/writers.ts';
import { bytesOf, file, json, KEYS, load, RUNS } from './shapes.ts';

describe('the same six records in every shape', () => {
  const reportOf = (setup, key, run) =>
    buildReport(setup, judgeRun(setup, key, run), { run: '', key: '', config: '', inputs_checked: true, warnings: [] });

  async function expectSameAsJson(run) {
    const { setup, key } = await load();
    const clean = await readRun(setup, file('run.json'), key);
    const { headline, outputs, calibration } = json('expected.json');
    expect(reportOf(setup, key, run)).toMatchObject({ headline, outputs, calibration });
    expect(reportOf(setup, key, run)).toEqual(reportOf(setup, key, clean.run));
    expect(`${writeRun(setup, run)}`).toBe(`${writeRun(setup, clean.run)}`);
  }

  it('give one key fingerprint', async () => {
    const { setup } = await load();
    const keys = await Promise.all(KEYS.map((name) => readKey(setup, file(name))));
    expect(keys.map(({ format }) => format)).toEqual(['json', 'csv', 'xlsx']);
    expect(new Set(keys.map(({ key }) => fingerprint(writeKey(setup, key)))).size).toBe(1);
  });

  it.each(RUNS)('give the worked-out report from %s', async (name) => {
    const { setup, key } = await load();
    const { run, inputsChecked } = await readRun(setup, file(name), key);
    expect(inputsChecked).toBe(true);
    await expectSameAsJson(run);
  });

  it('give it from one form for each record', async () => {
    const { setup, key } = await load();
    const run = [];
    for (const form of bytesOf('forms.txt').toString().trim().split('\n')) {
      const open = await openRun(setup, upload(form, TYPES.form));
      run.push(...(await readPart(setup, open, key)).run);
    }
    await expectSameAsJson(run);
  });
});
