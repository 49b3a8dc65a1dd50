import { putsHeadlineInDoubt } from '../engine/report/usable.ts';
import type { Message } from '../engine/schemas/figures.ts';
import type { Report } from '../engine/schemas/report.ts';
import { describeRate } from '../engine/words.ts';
import { plainEntry } from './document/flatten.ts';
import { type Case, type Suite, writeJunit } from './document/junit.ts';
import { reasonsToStop } from './reasons-to-stop.ts';
import { recordEntry } from './record-entry.ts';
import { FINDING_KINDS, type FindingKind } from './report/findings.ts';
import { renderReport } from './report.ts';
import { FIGURE_NAMES, FIGURES, type FigureName, MISTAKE_WORDS, whyNotMeasured } from './words/figures.ts';

/** Only a reason to stop a release fails anything. A faulty record is marked skipped: seen, and neither green nor red. */
export function renderJunit(report: Report): string {
  return writeJunit(`Unseen: run ${report.run}`, [
    { name: 'Read this first', cases: report.warnings.filter(putsHeadlineInDoubt).map(doubtCase) },
    { name: 'Release check', cases: releaseCases(report) },
    {
      name: 'Headline',
      cases: FIGURE_NAMES.map((name) => figureCase(report, name)),
      output: renderReport(report, 'text').split('\n'),
    },
    ...FINDING_KINDS.map((kind) => findingsSuite(report, kind)),
  ]);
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
  if (figure === null) return whyNotMeasured(name, not_measured);
  return typeof figure === 'number' ? String(figure) : describeRate(figure);
}

function findingsSuite(report: Report, kind: FindingKind): Suite {
  const { records, count } = report[kind];
  const cases = records
    .map((judgment) => plainEntry(recordEntry(judgment, report.run)))
    .map(({ name, summary, details }): Case => ({ name, status: 'skipped', message: summary, details }));
  const cut = `Showing the worst ${records.length} of ${count}.`;
  if (records.length < count) cases.push({ name: '(more records)', status: 'skipped', message: cut });
  return { name: MISTAKE_WORDS[kind].label, cases };
}
