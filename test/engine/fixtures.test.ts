import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { compareSides } from '../../src/engine/comparison/comparison.ts';
import { judgeRun } from '../../src/engine/judgment.ts';
import { KeyGaps } from '../../src/engine/keys/key-gaps.ts';
import { applyRulings } from '../../src/engine/keys/rulings.ts';
import { buildReport } from '../../src/engine/report/report.ts';
import { Comparison } from '../../src/engine/schemas/comparison.ts';
import { Report } from '../../src/engine/schemas/report.ts';
import { Variance } from '../../src/engine/schemas/variance.ts';
import { Suggestions, WhatIf } from '../../src/engine/schemas/what-if.ts';
import { suggest } from '../../src/engine/suggestions/suggest.ts';
import { traceRun, varianceOf } from '../../src/engine/variance.ts';
import { whatIf } from '../../src/engine/what-if/what-if.ts';
import { readConfig } from '../../src/intake/read-config.ts';
import { readKey } from '../../src/intake/read-key.ts';
import { readRulings } from '../../src/intake/read-rulings.ts';
import { readRun } from '../../src/intake/read-run.ts';
import { sideOf } from './builders.ts';

const V2 = ['v2-a', 'v2-b', 'v2-c'];

describe.each(['listing-review', 'recipe-tagger'])('%s gives the answers worked out without the engine', (example) => {
  const bytes = (file) => readFileSync(new URL(`../../fixtures/${example}/${file}.json`, import.meta.url));
  const json = (file) => JSON.parse(bytes(file).toString());
  const upload = (file) => ({ bytes: bytes(file), contentType: 'application/json' });
  const expected = json('expected');

  async function load(...names) {
    const setup = readConfig(json('config'));
    const { key } = await readKey(setup, upload('key'));
    const runs = await Promise.all(names.map(async (name) => (await readRun(setup, upload(`runs/${name}`), key)).run));
    return { setup, key, runs, judged: runs.map((run) => judgeRun(setup, key, run)) };
  }

  it.each(Object.keys(expected.runs))('the report of %s', async (run) => {
    const { setup, judged } = await load(run);
    const report = buildReport(setup, judged[0], { run, key: '', config: '', inputs_checked: true, warnings: [] });
    const listed = ({ records }) =>
      records
        .map(({ id, types, severity }) => ({ id, types: types.toSorted(), severity }))
        .sort((a, b) => (a.id < b.id ? -1 : 1));
    const findings = { silent_errors: listed(report.silent_errors), silent_omissions: listed(report.silent_omissions) };
    expect({ ...report, ...findings }).toMatchObject(expected.runs[run]);
    expect(Report.parse(report)).toEqual(report);
  });

  it.each([
    ['comparison', []],
    ['comparison_after_rulings', json('rulings').rulings],
  ])('the %s', async (name, rulings) => {
    const { before, after, ...ids } = expected[name];
    const { setup, key, runs } = await load(before, after);
    const sides = runs.map((run, i) => {
      const judgments = judgeRun(
        setup,
        applyRulings({ setup, key, sheet: new Map() }, [], readRulings(setup, rulings), 'editor').key,
        run,
      );
      return sideOf(setup, { [[before, after][i]]: judgments });
    });
    const comparison = compareSides(setup, ...sides);
    expect(comparison.paired.silent_errors).toMatchObject(ids);
    expect(Comparison.parse(comparison)).toEqual(comparison);
  });

  it('the key gaps', async () => {
    const { setup, judged } = await load(...V2);
    const gaps = new KeyGaps(setup, new Map());
    for (const judgments of judged) gaps.addRun(judgments);
    const labels = (list) => list.map(({ id, output, value }) => `${id} ${output} ${value}`).sort();
    expect(labels(gaps.list().filter((gap) => gap.every_run))).toEqual(labels(expected.key_gaps_in_every_v2_run));
  });

  it('the variance', async () => {
    const { setup, key, judged } = await load(...V2);
    const traces = V2.map((name, i) => traceRun(setup, name, name, judged[i]));
    const variance = { ...varianceOf(setup, key, traces), key: '', config: '', left_out: [] };
    const rates = V2.map((name) => expected.runs[name].headline.silent_error_rate).map(({ count, of }) => count / of);
    expect(variance.metrics.silent_error_rate).toMatchObject({ min: Math.min(...rates), max: Math.max(...rates) });
    expect(Variance.parse(variance)).toEqual(variance);
  });

  it('the policies', async () => {
    const { setup, judged } = await load('v1-a');
    const answer = whatIf(setup, 'v1-a', judged[0], json('policies'));
    const rows = answer.rows.map(({ name, headline: { silent_error_rate: errors, needless_reviews } }) => ({
      name,
      silent_errors: errors.count,
      records_out: errors.of,
      needless_reviews,
    }));
    expect(rows).toEqual(expected.policies_on_v1_a);
    expect(WhatIf.parse(answer)).toEqual(answer);
  });

  it('a suggestion as good as the first hold rule that was written for it', async () => {
    const { setup, judged } = await load('v1-a');
    const answer = suggest(setup, 'v1-a', judged[0]);
    const written = expected.policies_on_v1_a.find(({ name }) => name.startsWith('Hold'));
    const affordable = answer.rows.filter(({ headline }) => headline.needless_reviews <= written.needless_reviews);
    expect(affordable.at(-1).headline.silent_error_rate.count).toBeLessThanOrEqual(written.silent_errors);
    expect(Suggestions.parse(answer)).toEqual(answer);
  });
});
