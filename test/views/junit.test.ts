import fc from 'fast-check';
import { expect, it } from 'vitest';
import { renderJunit } from '../../src/views/junit.ts';
import { CLEAN, reportOf, times, WRONG } from '../engine/builders.ts';
import { NOTHING_OUT, oddText, SEEDED, TYPICAL, UNPRINTABLE } from './results.ts';

const count = (xml: string, tag: string) => xml.split(new RegExp(`<${tag}[ >]`)).length - 1;
const total = (xml: string, name: string) => Number(new RegExp(`<testsuites [^>]* ${name}="(\\d+)"`).exec(xml)![1]);

it('gives the rate with its count and range, and the caveat', () => {
  const xml = renderJunit(reportOf({}, TYPICAL));
  expect(xml).toContain('9.8% (25 of 256, range 6.7-14.0%)');
  expect(xml).toContain('A range covers chance alone.');
});

it('skips a figure that has no value, saying why', () => {
  const xml = renderJunit(reportOf({}, NOTHING_OUT));
  expect(xml).toMatch(/name="Silent error rate"[^>]*>\s*<skipped message="nothing to measure"/);
  expect(xml).toMatch(/name="Block precision"[^>]*>\s*<skipped message="not measured\. The key does not say/);
});

it('opens with the warnings that doubt the headline', () => {
  const xml = renderJunit(reportOf({}, TYPICAL, [{ code: 'key_changed', message: 'A doubt.' }]));
  expect(xml.indexOf('A doubt.')).toBeGreaterThan(0);
  expect(xml.indexOf('A doubt.')).toBeLessThan(xml.indexOf('25 of 256'));
});

const OUTAGE = [CLEAN, { went: 'ASK', failed: true }];

it.each([
  ['silent errors with no release check', undefined, TYPICAL, 0],
  ['an outage with no release check', undefined, OUTAGE, 1],
  ['an outage with one', { fail_on: 'low' }, OUTAGE, 1],
  ['silent errors that the check allows', { max_silent_error_rate: 0.15, fail_on: 'critical' }, TYPICAL, 0],
  ['two conditions missed', { max_silent_error_rate: 0.1, fail_on: 'high' }, TYPICAL, 2],
  ['nothing out', { fail_on: 'low' }, NOTHING_OUT, 1],
])('fails as the release check does: %s', (_, release, cases, failures) => {
  const xml = renderJunit(reportOf({ release }, cases));
  expect([count(xml, 'failure'), total(xml, 'failures')]).toEqual([failures, failures]);
  expect([total(xml, 'tests'), total(xml, 'skipped')]).toEqual([count(xml, 'testcase'), count(xml, 'skipped')]);
});

it('lists the silent errors, and says when there are more', () => {
  const xml = renderJunit(reportOf({}, times(60, WRONG)));
  expect(xml).toMatch(/name="r0"[^>]*>\s*<skipped message="Went to SEND, should have gone to a person"/);
  expect(xml).toContain('Showing the worst 50 of 60.');
});

it("has the same elements, and no stray markup, whatever users' text holds", () => {
  const tag = /<(\/?[a-z-]+)(?: [a-z]+="[^<>"]*")*>/g;
  const render = (id: string) =>
    renderJunit({ ...reportOf({ release: { fail_on: 'low' } }, [{ ...WRONG, id }]), run: id });
  const tags = (xml: string) => [...xml.matchAll(tag)].map(([, name]) => name);
  const plain = tags(render('a'));
  fc.assert(
    fc.property(oddText, (id) => {
      const xml = render(id);
      expect(tags(xml)).toEqual(plain);
      expect(xml.replace(/^<\?xml.*/, '').replace(tag, '')).not.toMatch(/[<>]/);
      expect(xml).not.toMatch(/&(?!(amp|lt|gt|quot);)/);
      expect(xml).not.toMatch(UNPRINTABLE);
    }),
    SEEDED,
  );
});
