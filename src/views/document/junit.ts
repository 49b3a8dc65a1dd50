import { printable } from '../printable.ts';

/** Names hold no figures, so that a CI system can follow a case from one run to the next. */
export interface Case {
  name: string;
  status: 'passed' | 'failure' | 'skipped';
  message: string;
  details?: string[];
}

export interface Suite {
  name: string;
  cases: Case[];
  output?: string[];
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function writeJunit(name: string, allSuites: Suite[]): string {
  const suites = allSuites.filter((suite) => suite.cases.length > 0);
  const totals = countsOf(suites.flatMap((suite) => suite.cases));
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes({ name, ...totals })}>`,
    ...suites.flatMap(suiteLines),
    '</testsuites>\n',
  ].join('\n');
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
