import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { listedRecord } from '../../src/engine/report/record-list.ts';
import { printable } from '../../src/views/printable.ts';
import { renderRecordsCsv } from '../../src/views/records-csv.ts';
import { CLEAN, GOLD, graded } from '../engine/builders.ts';
import { oddText, SEEDED, TYPICAL } from './results.ts';

function csvOf(config, cases) {
  const { setup, judgments } = graded(config, cases);
  return renderRecordsCsv(
    setup,
    judgments.map((judged) => listedRecord(setup, judged)),
  );
}

const parse = (csv: string) => Papa.parse(csv, { header: true, delimiter: ',', skipEmptyLines: true });

it('has a header and a line for each record, and names only silent errors as such', () => {
  const lines = csvOf({}, TYPICAL).trim().split('\n');
  expect([lines.length, lines.filter((line) => line.includes('silent_error')).length]).toEqual([301, 25]);
  expect(csvOf({}, [])).toBe(`${lines[0]}\n`);
});

it('gives each part of a judgment a column', () => {
  const csv = csvOf(GOLD, [{ id: 'E1', gold: 'ASK', said: '-a@0.6', key: 'a', traps: ['x', 'y'] }]);
  expect(parse(csv).data).toEqual([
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
  expect(parse(csvOf({}, [{ ...CLEAN, id }])).data[0].id).toBe(`'${printable(id)}`);
});

it("keeps users' text in its own cell, on one line, and never as a formula", () => {
  fc.assert(
    fc.property(oddText, oddText, (id, trap) => {
      const csv = csvOf({}, [{ ...CLEAN, id, traps: [trap] }]);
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
    return parse(csvOf({}, [{ said }])).data[0].faults.split('; ');
  };
  expect([faultsOf(20).length, faultsOf(23).slice(20)]).toEqual([20, ['and 3 more']]);
});

it('has a column for each group, and tells a spreadsheet when there are accents', () => {
  const inCities = (...cities) => csvOf({ groups: { city: { field: 'city' } } }, [{ ...CLEAN, groups: [cities] }]);
  expect(inCities('Oslo', 'Paris')).toMatch(/^id,.*,group:city\r\nr0,.*,"Oslo; Paris"\r\n$/);
  expect(inCities('Zürich')).toMatch(/^\ufeffid,.*Zürich/s);
});
