import fc from 'fast-check';
import { expect, it } from 'vitest';
import { renderPage, verbatim } from '../../src/pages/common/render.ts';
import { SharedPage } from '../../src/pages/shared/report.tsx';
import { graded, reportOf, times, WRONG } from '../engine/builders.ts';
import { NOTHING_OUT, oddText, SEEDED, TYPICAL, UNPRINTABLE } from './results.ts';

function pageOf(config, cases, { warnings = [], name = 'w', ...view } = {}) {
  const report = { ...reportOf(config, cases, warnings), run: name };
  const shared = { ...graded(config, cases), workflow: name, report, sharedAt: new Date(0) };
  return renderPage(SharedPage({ shared, path: '/shared/s', ...view }));
}
const tagsIn = (html: string) => html.match(/<\/?\w+/g);

it('gives the rate with its count, its base and its range, in words and as a drawing', () => {
  const page = pageOf({}, TYPICAL);
  for (const part of [
    '>9.8%<',
    '25 of 256 records',
    '<b>6.7-14.0%</b>',
    'class="range ruler"',
    '1 Jan 1970, 00:00 UTC',
  ])
    expect(page).toContain(part);
});

it('puts a warning that doubts the headline above it, and links nowhere', () => {
  const page = pageOf({}, TYPICAL, { warnings: [{ code: 'key_changed', message: 'A doubt.' }] });
  expect(page).toMatch(/A doubt\..*>9\.8%</);
  expect(page.match(/<a [^>]*href="[^#]/)).toBeNull();
});

it('reaches every error, however many there are', () => {
  const idsOn = (page: string) => page.match(/(?<=<b>)[rs]\d+/g);
  expect(idsOn(pageOf({}, times(300, WRONG)))).toHaveLength(300);
  const many = times(1200, WRONG);
  const list = (from: number) => pageOf({}, many, { list: 'silent_errors', from });
  expect(pageOf({}, many)).toContain('href="/shared/s?list=silent_errors"');
  expect(list(0)).toContain('from=1000');
  expect(new Set([...idsOn(list(0)), ...idsOn(list(1000))]).size).toBe(1200);
});

it('shows no rate, never 0%, when nothing went out', () => {
  const page = pageOf({}, NOTHING_OUT);
  expect(page).toContain('there is no silent error rate to measure');
  expect(page).not.toMatch(/class="figure"|ruler|NaN/);
});

it("keeps users' text as text, wherever it stands", () => {
  const pageWith = (text: string) => {
    const record = { id: text, said: `x${text.replace(/[\s;@]/g, '')}@0.9`, traps: [text], groups: [[text]] };
    const warnings = [{ code: 'c', message: text }];
    return pageOf({ groups: { [text]: { field: 'g' } } }, [record], { warnings, name: text });
  };
  const plain = tagsIn(pageWith('plain'));
  const staysText = (text: string) => {
    const page = pageWith(text);
    expect(tagsIn(page)).toEqual(plain);
    expect(page.replace(/[\t\r]/g, '')).not.toMatch(UNPRINTABLE);
  };
  fc.assert(fc.property(oddText, staysText), SEEDED);
});

it('spells out in a form value what a page would otherwise replace', () => {
  expect(`${verbatim('"<é>&\u202e\x1b\t🙂\n')}`).toBe('&#34;&#60;é&#62;&#38;&#8238;&#27;\t🙂\n');
});
