import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { renderJudgmentsCsv } from '../../src/views/judgments-csv.ts';
import { printable } from '../../src/views/printable.ts';
import { CLEAN, GOLD } from '../engine/builders.ts';
import { judgmentsOf, oddText, SEEDED, TYPICAL } from './results.ts';

const parse = (csv: string) => Papa.parse(csv, { header: true, delimiter: ',', skipEmptyLines: true });

it('has a header and a line for each record, and names only silent errors as such', () => {
  const lines = renderJudgmentsCsv(judgmentsOf({}, TYPICAL).values()).trim().split('\n');
  expect([lines.length, lines.filter((line) => line.includes('silent_error')).length]).toEqual([301, 25]);
  expect(renderJudgmentsCsv([])).toBe(`${lines[0]}\n`);
});

it('gives each part of a judgment a column', () => {
  const judgments = judgmentsOf(GOLD, [{ id: 'E1', gold: 'ASK', said: '-a@0.6', key: 'a', traps: ['x', 'y'] }]);
  expect(parse(renderJudgmentsCsv(judgments)).data).toEqual([
    {
      id: 'E1',
      route: 'SEND',
      route_class: 'auto',
      expected_route: 'ASK',
      expected_class: 'review',
      outcome: 'silent_error',
      severity: 'medium',
      types: 'SP-SHOULD-REVIEW; SP-MISSING-REJECTED',
      safeguards: '',
      failed_call: 'false',
      traps: 'x; y',
      faults: 'tags: a is missing (set aside at 0.60)',
    },
  ]);
});

it.each(['=1+1', '+1', '-1', '@a', '\ta', '\ra', ' =1'])('stops a spreadsheet from running %j', (id) => {
  expect(parse(renderJudgmentsCsv(judgmentsOf({}, [{ ...CLEAN, id }]))).data[0].id).toBe(`'${printable(id)}`);
});

it("keeps users' text in its own cell, on one line, and never as a formula", () => {
  fc.assert(
    fc.property(oddText, oddText, (id, trap) => {
      const csv = renderJudgmentsCsv(judgmentsOf({}, [{ ...CLEAN, id, traps: [trap] }]));
      const { data, errors } = parse(csv);
      expect([errors, csv.split(/\r\n|\r|\n/).length]).toEqual([[], 3]);
      expect([printable(id), `'${printable(id)}`]).toContain(data[0].id);
      for (const cell of Object.values(data[0])) expect(cell).not.toMatch(/^\s*[=+\-@]/);
    }),
    SEEDED,
  );
});

it('spells out 20 faults of a record, and counts the rest', () => {
  const faultsOf = (count) => {
    const said = Array.from({ length: count }, (_, i) => `v${i}`).join(' ');
    return parse(renderJudgmentsCsv(judgmentsOf({}, [{ said }]))).data[0].faults.split('; ');
  };
  expect([faultsOf(20).length, faultsOf(23).slice(20)]).toEqual([20, ['and 3 more']]);
});
