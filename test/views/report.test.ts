import fc from 'fast-check';
import widthOf from 'string-width';
import { describe, expect, it } from 'vitest';
import { FINDINGS } from '../../src/engine/codes.ts';
import { renderReport } from '../../src/views/report.ts';
import { CLEAN, GOLD, gate, ORDINAL, reportOf, times, WRONG } from '../engine/builders.ts';
import { flat, NOTHING_OUT, oddText, SEEDED, TYPICAL, UNPRINTABLE } from './results.ts';

describe.each(['text', 'markdown'] as const)('a report as %s', (format) => {
  const render = (config, cases) => flat(renderReport(reportOf(config, cases), format));

  it('gives the rate with its count and range, what one record moves, and the caveat', () => {
    const text = render({}, TYPICAL);
    expect(text).toMatch(/Silent error rate\W+9\.8%\W+25 of 256\W+(range )?6\.7-14\.0%/);
    expect(text).toContain('by 0.4 points');
    expect(text).toContain(reportOf({}, TYPICAL).caveat);
  });

  it('has nothing to measure when nothing went out, and says why a figure is not measured', () => {
    const text = render({}, NOTHING_OUT);
    expect(text).toMatch(/Silent error rate\W+nothing to measure/);
    expect(text).toContain(`not measured. ${reportOf({}, NOTHING_OUT).not_measured.block_precision}`);
    expect(text).not.toMatch(/One record moves|null|undefined|NaN/);
  });

  it('says where a silent error went, where it belonged, and which values are at fault', () => {
    const text = render(GOLD, [{ id: 'E15', gold: 'ASK', said: '-LATE_FEE@0.799 x@0.9', key: 'LATE_FEE b' }]);
    expect(text).toMatch(/E15\W+Went to SEND, should have gone to ASK/);
    expect(text).toContain('tags: LATE_FEE is missing (set aside at 0.799)');
    expect(text).toContain('tags: x is wrong (applied at 0.90)');
    expect(text).toContain('tags: b is missing (never stated)');
  });

  it.each([
    [{}, [WRONG], 'Went to SEND, should have gone to a person'],
    [GOLD, [{ ...WRONG, gold: 'SEND' }], 'as the key expects, but its values needed a person'],
    [GOLD, [{ gold: 'SEND', went: 'STOP' }], 'Went to STOP, should have gone to SEND'],
    [{ duplicate_of_field: 'copy' }, [CLEAN, { ...CLEAN, copyOf: 'r0' }], 'should have been dropped as a duplicate'],
    [{ outputs: { size: ORDINAL } }, [{ said: '1', key: '4' }], 'size: 1 is wrong (applied; the key has 4)'],
    [gate(0.8), [{ said: 'a@0.5', key: 'a' }], FINDINGS['SG-GATE'].meaning],
  ])('explains finding %#', (config, cases, words) => {
    expect(render(config, cases)).toContain(words);
  });

  it('explains the codes that appear and no others', () => {
    const text = render({}, [WRONG]);
    const explained = Object.entries(FINDINGS).filter(([, { meaning }]) => text.includes(meaning));
    expect(explained.map(([code]) => code)).toEqual(['SP-WRONG']);
  });

  it('leaves out the sections that have nothing in them', () => {
    expect(render({}, [CLEAN])).not.toMatch(/Release check|Silent errors|Why the|Traps|Calibration/);
  });

  it('says when a list is cut short', () => {
    expect(render({}, times(51, WRONG))).toContain('Showing the first 50 of 51.');
    expect(render({}, times(50, WRONG))).not.toContain('Showing');
  });

  it('keeps the trap with the errors when there are too many traps to list', () => {
    const clean = Array.from({ length: 30 }, (_, i) => ({ ...CLEAN, traps: [`easy${i}`] }));
    const text = render({ trap_field: 'trap' }, [...clean, { ...WRONG, traps: ['zebra'] }]);
    expect(text).toMatch(/zebra\W+1\W+100\.0%\W+1 of 1.*Showing the first 20 of 31/);
  });

  it('puts a warning that doubts the headline above it, and any other below', () => {
    const warnings = [
      { code: 'key_changed', message: 'A doubt.' },
      { code: 'list_cut', message: 'A remark.' },
    ];
    expect(flat(renderReport(reportOf({}, TYPICAL, warnings), format))).toMatch(/A doubt\..*25 of 256.*A remark\./);
  });

  it('says where a misrouted record went, and where it should have gone', () => {
    const routing = { gold_field: 'gold', map: { BILLING: 'auto', SALES: 'auto' } };
    const cases = ['BILLING', 'SALES'].map((gold) => ({ ...CLEAN, gold, went: 'BILLING' }));
    expect(render({ routing }, cases)).toMatch(/r1\W+Went to BILLING, should have gone to SALES.*SP-MISROUTED/);
  });

  it('gives the release check and its reasons', () => {
    const release = { fail_on: 'high' };
    expect(render({ release }, [WRONG])).toMatch(/Release check: FAILED\W+1 record with a finding of high severity/);
    expect(render({ release }, [CLEAN])).toContain('Release check: passed');
  });

  it('says whether the inputs were checked', () => {
    const report = reportOf({}, [CLEAN]);
    expect(renderReport(report, format)).toContain('inputs were checked');
    expect(renderReport({ ...report, inputs_checked: false }, format)).toContain('inputs were not checked');
  });
});

it("keeps the text report printable and within 100 columns, whatever users' text holds", () => {
  const long = fc.tuple(oddText, fc.integer({ min: 1, max: 5 })).map(([text, times]) => text.repeat(times));
  fc.assert(
    fc.property(long, long, (id, name) => {
      const report = reportOf({ trap_field: 'trap', outputs: { [name]: { type: 'set' } } }, [
        { ...WRONG, id, traps: [id] },
      ]);
      const text = renderReport({ ...report, run: name }, 'text');
      expect(text).not.toMatch(UNPRINTABLE);
      expect(Math.max(...text.split('\n').map(widthOf))).toBeLessThanOrEqual(100);
    }),
    { ...SEEDED, numRuns: 40 },
  );
});
