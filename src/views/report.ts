import type { Report } from '../engine/schemas/report.ts';
import { plural } from '../engine/words.ts';
import { type Block, type Document, document, fold, headline, notice, paragraph } from './document/blocks.ts';
import { type DocumentFormat, write } from './document/write.ts';
import { calibrationSection } from './report/calibration.ts';
import { FINDING_KINDS, findingsSection } from './report/findings.ts';
import { errorPatternsSection, reviewPatternsSection } from './report/patterns.ts';
import { qualitySection } from './report/quality.ts';
import { groupSections, trapsSection } from './report/slices.ts';
import { legendSection, messageList, readThisFirstNotice, warningsNotice } from './sections.ts';
import { FIGURE_NAMES, FIGURES, RECORDS_BEHIND, TERMS, whyNotMeasured } from './words/figures.ts';
import { describeProvenance, points } from './words/numbers.ts';

export function renderReport(report: Report, format: DocumentFormat): string {
  return write(format, reportDocument(report));
}

export function reportDocument(report: Report): Document {
  return document(
    `Report on run ${report.run}`,
    reportOpening(report),
    releaseNotice(report),
    warningsNotice(report.warnings, report.run),
    errorPatternsSection(report),
    ...FINDING_KINDS.map((kind) => findingsSection(report, kind)),
    reviewPatternsSection(report),
    trapsSection(report),
    groupSections(report),
    calibrationSection(report.calibration),
    qualitySection(report),
    legendSection(
      [...Object.values(FIGURES), TERMS.range],
      [report.caveat],
      fold('What was graded', paragraph(describeProvenance(report)), paragraph(describeInputs(report))),
    ),
  );
}

export function reportOpening(report: Report): Block[] {
  return [...readThisFirstNotice(report.warnings, report.run), ...headlineOf(report)];
}

function headlineOf({ run, headline: figures, not_measured, one_record_moves: share }: Report): Block[] {
  const errors = figures.silent_error_rate;
  return headline({
    summary:
      errors.of === 0
        ? 'No record went out unseen, so there is no silent error rate to measure.'
        : `${errors.count} of ${plural(errors.of, 'record')} that went out unseen needed a person.`,
    estimate: errors,
    figures: FIGURE_NAMES.map((name) => ({
      ...FIGURES[name],
      value: figures[name] ?? whyNotMeasured(name, not_measured),
      records: figures[name] && RECORDS_BEHIND[name] ? { run, filter: RECORDS_BEHIND[name] } : undefined,
    })),
    remark: share === null ? undefined : `One record moves the silent error rate by ${points(share)} points.`,
  });
}

function releaseNotice({ release, run }: Report): Block[] {
  if (!release) return [];
  if (!release.passed) return notice('bad', 'Release check: FAILED', messageList(release.reasons, run));
  return notice(
    'good',
    'Release check: passed',
    paragraph('The run meets every condition that was set for a release.'),
  );
}

function describeInputs({ inputs_checked }: Report): string {
  return inputs_checked
    ? "The run's inputs were checked, and match the ones frozen with the key."
    : "The run's inputs were not checked against frozen ones, so an edited input would go unnoticed.";
}
