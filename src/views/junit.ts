import { doubtsHeadline } from '../engine/report/usable.ts';
import type { Message } from '../engine/schemas/figures.ts';
import type { Report } from '../engine/schemas/report.ts';
import { describeRate } from '../engine/words.ts';
import { plainEntry } from './document/flatten.ts';
import { printable } from './printable.ts';
import { reasonsToStop } from './reasons-to-stop.ts';
import { recordEntry } from './record-entry.ts';
import { FINDING_KINDS, type FindingKind } from './report/findings.ts';
import { renderReport } from './report.ts';
import { FIGURE_NAMES, FIGURES, type FigureName, MISTAKES, notMeasured } from './words/figures.ts';

/** Names hold no figures, so that a CI system can follow a case from one run to the next. */
interface Case {
  name: string;
  status: 'passed' | 'failure' | 'skipped';
  message: string;
  details?: string[];
}

interface Suite {
  name: string;
  cases: Case[];
  output?: string[];
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Only a reason to stop a release fails anything. A faulty record is marked skipped: seen, and neither green nor red. */
export function renderJunit(report: Report): string {
  const suites: Suite[] = [
    { name: 'Read this first', cases: report.warnings.filter(doubtsHeadline).map(doubtCase) },
    { name: 'Release check', cases: releaseCases(report) },
    {
      name: 'Headline',
      cases: FIGURE_NAMES.map((name) => figureCase(report, name)),
      output: renderReport(report, 'text').split('\n'),
    },
    ...FINDING_KINDS.map((kind) => findingsSuite(report, kind)),
  ].filter((suite) => suite.cases.length > 0);
  const totals = countsOf(suites.flatMap((suite) => suite.cases));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes({ name: `Unseen: run ${report.run}`, ...totals })}>`,
    ...suites.flatMap(suiteLines),
    '</testsuites>\n',
  ].join('\n');
}

function doubtCase({ code, message }: Message): Case {
  return { name: code, status: 'skipped', message };
}

function releaseCases(report: Report): Case[] {
  const { release, caveat } = report;
  const details = [...FIGURE_NAMES.map((name) => `${FIGURES[name].label}: ${describeFigure(report, name)}`), caveat];
  const failure = ({ code, message }: Message): Case => ({ name: code, status: 'failure', message, details });
  const reasons = reasonsToStop(report);
  if (!release || reasons.length > 0) return reasons.map(failure);
  return [{ name: 'release', status: 'passed', message: 'The release check passed.', details }];
}

function figureCase(report: Report, name: FigureName): Case {
  const { label, meaning } = FIGURES[name];
  const figure = report.headline[name];
  const measured = typeof figure === 'number' || Boolean(figure?.of);
  const message = describeFigure(report, name);
  return { name: label, status: measured ? 'passed' : 'skipped', message, details: [meaning] };
}

function describeFigure({ headline, not_measured }: Report, name: FigureName): string {
  const figure = headline[name];
  if (figure === null) return notMeasured(name, not_measured);
  return typeof figure === 'number' ? String(figure) : describeRate(figure);
}

function findingsSuite(report: Report, kind: FindingKind): Suite {
  const { records, count } = report[kind];
  const cases = records
    .map((judgment) => plainEntry(recordEntry(judgment, report.run)))
    .map(({ name, summary, details }): Case => ({ name, status: 'skipped', message: summary, details }));
  const cut = `Showing the worst ${records.length} of ${count}.`;
  if (records.length < count) cases.push({ name: '(more records)', status: 'skipped', message: cut });
  return { name: MISTAKES[kind].label, cases };
}

function countsOf(cases: Case[]): Record<string, number> {
  const count = (status: Case['status']): number => cases.filter((one) => one.status === status).length;
  return { tests: cases.length, failures: count('failure'), errors: 0, skipped: count('skipped'), time: 0 };
}

function suiteLines({ name, cases, output }: Suite): string[] {
  return [
    `  <testsuite${attributes({ name, ...countsOf(cases) })}>`,
    ...cases.flatMap((one) => caseLines(name, one)),
    ...(output ? [`    <system-out>${output.map(escapeXml).join('\n')}</system-out>`] : []),
    '  </testsuite>',
  ];
}

function caseLines(suite: string, { name, status, message, details = [] }: Case): string[] {
  const body = [message, ...details].map(escapeXml).join('\n');
  const tag = status === 'passed' ? 'system-out' : status;
  return [
    `    <testcase${attributes({ classname: `unseen.${suite}`, name, time: 0 })}>`,
    `      <${tag}${status === 'passed' ? '' : attributes({ message })}>${body}</${tag}>`,
    '    </testcase>',
  ];
}

function attributes(values: Record<string, string | number>): string {
  return Object.entries(values)
    .map(([name, value]) => ` ${name}="${escapeXml(String(value))}"`)
    .join('');
}

function escapeXml(text: string): string {
  return printable(text).replace(/[&<>"]/g, (character) => ENTITIES[character]!);
}
