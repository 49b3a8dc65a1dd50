import { describe, expect, it } from 'vitest';
import { CAVEAT } from '../../src/engine/report/report.ts';
import { suggest } from '../../src/engine/suggestions/suggest.ts';
import { whatIf } from '../../src/engine/what-if/what-if.ts';
import { renderSuggestions } from '../../src/views/suggestions.ts';
import { renderWhatIf } from '../../src/views/what-if.ts';
import { gate, graded, times } from '../engine/builders.ts';
import { flat } from './results.ts';

const { setup, judgments } = graded(gate(0.5), [
  ...times(20, { said: 'x@0.6', key: '' }),
  ...times(80, { said: 'a@0.9', key: 'a' }),
]);
const HOLD = { name: 'Hold x', hold_if: [{ output: 'tags', value: 'x' }] };

describe.each(['text', 'markdown'] as const)('as %s', (format) => {
  const ask = (question) => flat(renderWhatIf(whatIf(setup, 'run', judgments, question), format));

  it('a row has its gain, its price, whether it is exact and whether it is certified', () => {
    const text = ask({ policies: [HOLD], target: 0.1 });
    expect(text).toMatch(/Hold x\W+0\.0%\W+0 of 80\D+0\.0-4\.6%\)[ |]+-20[ |]+\+20[ |]+\+0\W+yes\W+yes/);
    expect(text).toContain('Chosen: Hold x.');
    expect(text).toContain('only once a fresh run confirms it');
    expect(text).toContain(CAVEAT);
  });

  it('a row that changes nothing does not read as having no errors', () => {
    const text = ask({ policies: [{ name: 'Same' }] });
    expect(text).toMatch(/As run\W+20\.0%\W+20 of 100[^)]+\)[ |]+20[ |]+0[ |]+0 /);
    expect(text).toMatch(/Same\W+20\.0%\W+20 of 100[^)]+\)[ |]+\+0[ |]+\+0[ |]+\+0 /);
  });

  it('a sweep with no movable record says so, and counts none as reproduced', () => {
    const dropped = graded(gate(0.5), [{ said: 'a@0.9', key: 'a', went: 'STOP' }]);
    const answer = whatIf(dropped.setup, 'run', dropped.judgments, { sweep: { gate: 'tags' } });
    const text = flat(renderWhatIf(answer, format));
    expect(text).toContain('No record is movable');
    expect(text).not.toContain('0 movable');
  });

  it('nothing is called certified without a target, or when no row meets it', () => {
    expect(ask({ policies: [HOLD] })).not.toMatch(/certified/i);
    expect(ask({ policies: [HOLD], target: 0.01 })).toContain('No row is certified under the target of 1.0%.');
  });

  it('a sweep states its assumption once, and has nothing to measure where nothing goes out', () => {
    const text = ask({ sweep: { gate: 'tags' } });
    expect(text.match(/Assumes that/g)).toHaveLength(1);
    expect(text).toContain('reproduces 100 of 100 movable records');
    expect(text).toMatch(/tags gate 1\.00\W+nothing to measure[ |]+-20[ |]+\+100[ |]+\+80\W+no/);
  });

  it('a suggestion claims its cross-validated gain, beside the flattering figure', () => {
    const answer = suggest(setup, 'run', judgments);
    const cross_validated = {
      ...answer.rows[0].headline,
      silent_error_rate: { count: 5, of: 85, rate: 5 / 85, low: 0.025, high: 0.13 },
    };
    const text = flat(renderSuggestions({ ...answer, rows: [{ ...answer.rows[0], cross_validated }] }, format));
    expect(text).toContain('removes 15 of 20 silent errors');
    expect(text).toMatch(/cross-validated.*5\.9%\W+5 of 85.*flatters them.*0\.0%\W+0 of 80/);
    expect(text).toContain(CAVEAT);
  });

  it('a suggestion that does not beat chance claims no gain', () => {
    const answer = suggest(setup, 'run', judgments);
    const rows = answer.rows.map((row) => ({ ...row, beats_chance: false }));
    const text = flat(renderSuggestions({ ...answer, rows }, format));
    expect(text).toContain('No gain is claimed');
    expect(text).not.toMatch(/removes|Beats chance/);
  });
});
