import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseKeyRecords, parseRun, recordLines, writeKey, writeRun } from '../../src/engine/canonical.ts';
import { compareSides } from '../../src/engine/comparison/comparison.ts';
import { describeJudgment } from '../../src/engine/findings.ts';
import { suggest } from '../../src/engine/suggestions/suggest.ts';
import { whatIf } from '../../src/engine/what-if/what-if.ts';
import { fraction, GOLD, gate, graded, keyOf, reportOf, runOf, setupFor, sideOf } from './builders.ts';

const [GATE, FLOOR] = [0.7, 0.4];
const NAMES = ['a', 'b', 'c'];

const tenth = fc.integer({ min: 1, max: 10 }).map((tenths) => tenths / 10);
const route = fc.constantFrom('SEND', 'SEND', 'ASK', 'ASK', 'STOP', 'DROP');
const config = fc
  .record({
    wrong_when: fc.constantFrom('either', 'gold_route', 'any_mismatch'),
    uses: fc.constantFrom('lead', 'weakest'),
  })
  .map(({ wrong_when, uses }) => ({ ...GOLD, wrong_when, ...gate(GATE, { floor: FLOOR, gate_uses: uses }) }));
const claims = fc.uniqueArray(
  fc.record({ value: fc.constantFrom(...NAMES), confidence: tenth, applied: fc.boolean() }),
  {
    selector: (claim) => claim.value,
  },
);
const draft = fc.record({ went: route, gold: route, claims, key: fc.subarray(NAMES).map((names) => names.join(' ')) });
const drafts = fc.array(draft, { minLength: 1, maxLength: 40, size: 'max' });
const holdRule = fc.record(
  { output: fc.constant('tags'), value: fc.constantFrom(...NAMES), applied: fc.boolean(), confidence_at_least: tenth },
  { requiredKeys: ['output'] },
);

function toCase({ claims, ...rest }) {
  return { ...rest, said: claims.map((c) => `${c.applied ? '' : '-'}${c.value}@${c.confidence}`).join(' ') };
}

function holds(name, ...property) {
  it(name, () => fc.assert(fc.property(...property), { seed: 7, numRuns: 60 }));
}

function ask(settings, cases, question) {
  const { setup, judgments } = graded(settings, cases);
  return whatIf(setup, 'run', judgments, question);
}

holds('the order of records changes no figure', config, drafts, (settings, records) => {
  const figures = (cases) => {
    const { headline, outputs, patterns, calibration, silent_errors } = reportOf(settings, cases);
    return { headline, outputs, patterns, calibration, types: silent_errors.by_type };
  };
  expect(figures(records.map(toCase).reverse())).toEqual(figures(records.map(toCase)));
});

holds('content comes back from its canonical form', drafts, (records) => {
  const [run, key] = [runOf(records.map(toCase)), keyOf(records.map(toCase))];
  expect([parseRun(`${writeRun(setupFor(), run)}`), parseKeyRecords(recordLines(writeKey(setupFor(), key)))]).toEqual([
    run,
    key,
  ]);
});

holds('the figures are counts over the judgments', config, drafts, (settings, records) => {
  const { setup, judgments } = graded(settings, records.map(toCase));
  const all = judgments.map((judged) => describeJudgment(setup, judged));
  const count = (...outcomes) => all.filter(({ outcome }) => outcomes.includes(outcome)).length;
  const wanted = records.filter(({ gold }) => gold === 'SEND' || gold === 'ASK').length;
  const { headline, silent_errors } = reportOf(settings, records.map(toCase));
  expect([headline.silent_error_rate, headline.silent_omissions, headline.review_precision].map(fraction)).toEqual([
    `${count('silent_error')}/${count('silent_error', 'clean_pass')}`,
    `${count('silent_omission')}/${wanted}`,
    `${count('needed_review')}/${count('needed_review', 'needless_review')}`,
  ]);
  expect(silent_errors.count).toBe(count('silent_error'));
  expect(headline.safeguard_failures).toBe(all.filter(({ safeguards }) => safeguards.length > 0).length);
});

holds('a hold rule never raises the count of silent errors', config, drafts, holdRule, (settings, records, rule) => {
  const { as_run, rows } = ask(settings, records.map(toCase), { policies: [{ name: 'p', hold_if: [rule] }] });
  expect(rows[0].headline.silent_error_rate.count).toBeLessThanOrEqual(as_run.headline.silent_error_rate.count);
  expect([rows[0].released, rows[0].paired.silent_errors.broke]).toEqual([0, 0]);
});

holds('the configured threshold reproduces the run', config, drafts, (settings, records) => {
  const { rows } = ask(settings, records.map(toCase), { sweep: { gate: 'tags' } });
  const { headline, overall } = reportOf(settings, records.map(toCase));
  expect(rows.find((row) => row.threshold === GATE)).toMatchObject({ headline, overall, held: 0, released: 0 });
});

/** A workflow that applies from its floor, sends what passes its gate, and holds by one rule. */
function workflow(records, uses, { floor, threshold, rule }) {
  return records.map((record) => {
    const claims = record.claims.map((claim) => ({ ...claim, applied: claim.confidence >= floor }));
    const applied = claims.filter((claim) => claim.applied).map((claim) => claim.confidence);
    const passes = applied.length > 0 && Math[uses === 'lead' ? 'max' : 'min'](...applied) >= threshold;
    const meets = ({ value, applied, confidence }) =>
      value === (rule.value ?? value) &&
      applied === (rule.applied ?? applied) &&
      confidence >= (rule.confidence_at_least ?? 0);
    const gated = passes && !(rule && claims.some(meets)) ? 'SEND' : 'ASK';
    return toCase({ ...record, claims, went: ['STOP', 'DROP'].includes(record.went) ? record.went : gated });
  });
}

const designs = fc.array(fc.record({ floor: tenth, threshold: tenth, rule: holdRule }), { minLength: 1, maxLength: 3 });

holds(
  "a policy's row is the report of a run really routed that way",
  config,
  drafts,
  designs,
  (settings, records, tried) => {
    const uses = settings.thresholds.gate_uses;
    const policies = tried.map(({ floor, threshold, rule }, i) => ({
      name: `p${i}`,
      floor,
      auto_publish: { tags: threshold },
      hold_if: [rule],
    }));
    const { rows } = ask(settings, workflow(records, uses, { floor: FLOOR, threshold: GATE }), { policies });
    tried.forEach((design, i) => {
      const rebuilt = { ...settings, ...gate(design.threshold, { floor: design.floor, gate_uses: uses }) };
      const { headline, overall } = reportOf(rebuilt, workflow(records, uses, design));
      expect(rows[i]).toMatchObject({ headline, overall });
    });
  },
);

holds(
  'suggestions repeat, replay to their headlines, and do not beat each other',
  config,
  drafts,
  (settings, records) => {
    const cases = records.map(toCase);
    const { setup, judgments } = graded(settings, cases);
    const { rows, as_run } = suggest(setup, 'run', judgments);
    expect(suggest(setup, 'run', graded(settings, cases).judgments).rows).toEqual(rows);
    rows.forEach(({ policy, headline }, i) => {
      expect(ask(settings, cases, { policies: [policy] }).rows[0].headline).toEqual(headline);
      expect(policy.hold_if.length).toBeLessThanOrEqual(3);
      expect(headline.silent_error_rate.rate).toBeLessThan(as_run.silent_error_rate.rate);
      if (i === 0) return;
      expect(headline.silent_error_rate.count).toBeLessThan(rows[i - 1].headline.silent_error_rate.count);
      expect(headline.needless_reviews).toBeGreaterThan(rows[i - 1].headline.needless_reviews);
    });
  },
);

holds('a comparison reversed swaps fixed and broke', config, drafts, drafts, (settings, first, second) => {
  const rerun = first.map((record, i) => ({ ...(second[i] ?? record), gold: record.gold, key: record.key }));
  const [a, b] = [first, rerun].map((records, i) => {
    const { setup, judgments } = graded(settings, records.map(toCase));
    return sideOf(setup, { [`run ${i}`]: judgments });
  });
  const [forward, back] = [compareSides(setupFor(settings), a, b), compareSides(setupFor(settings), b, a)];
  const { low, high } = forward.changes.silent_error_rate;
  if (low !== null) {
    expect(back.changes.silent_error_rate).toMatchObject({
      low: expect.closeTo(-high, 6),
      high: expect.closeTo(-low, 6),
    });
    if (low > 0) expect(forward.verdict).toBe('worse');
  }
  expect([forward.verdict, back.verdict]).not.toEqual(['better', 'better']);
  for (const [name, { fixed_ids, broke_ids, low, high }] of Object.entries(forward.paired))
    expect(back.paired[name]).toMatchObject({
      fixed_ids: broke_ids,
      broke_ids: fixed_ids,
      low: expect.closeTo(-high, 6),
      high: expect.closeTo(-low, 6),
    });
});
