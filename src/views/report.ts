import { FINDINGS } from '../engine/codes.ts';
import type { Release } from '../engine/schemas/figures.ts';
import type { Report } from '../engine/schemas/report.ts';
import { type Block, type Format, paragraph, section, table, title } from './document/blocks.ts';
import { write } from './document/write.ts';
import {
  errorEntry,
  errorPatternsSection,
  findingsSection,
  reviewPatternsSection,
  safeguardEntry,
} from './report/findings.ts';
import { calibrationSection, qualitySection, qualityWordings } from './report/quality.ts';
import { slicesSection } from './report/slices.ts';
import { legendSection, messageList, warningsSection } from './sections.ts';
import { FIGURE_NAMES, FIGURES, notMeasured, TERMS, type Wording } from './words/figures.ts';
import {
  codesIn,
  describeInputs,
  describeOneRecord,
  describeProvenance,
  describeResult,
  RELEASE_PASSED,
} from './words/report.ts';

const MOST_SILENT_ERRORS = 50;
const MOST_OTHER_FINDINGS = 10;

export function renderReport(report: Report, format: Format): string {
  return write(
    format,
    title(`Report on run ${report.run}`),
    paragraph(describeResult(report)),
    headlineTable(report),
    paragraph(describeOneRecord(report)),
    releaseSection(report.release),
    warningsSection(report.warnings),
    findingsSection('Silent errors', report.silent_errors, MOST_SILENT_ERRORS, errorEntry),
    errorPatternsSection(report.patterns.silent_errors),
    reviewPatternsSection(report.patterns.needless_reviews, report.headline.needless_reviews),
    findingsSection('Silent omissions', report.silent_omissions, MOST_OTHER_FINDINGS, errorEntry),
    findingsSection('Safeguard failures', report.safeguard_failures, MOST_OTHER_FINDINGS, safeguardEntry),
    slicesSection('Traps', 'Trap', report.traps),
    ...Object.entries(report.groups).map(([name, slices]) => slicesSection(`By ${name}`, name, slices)),
    qualitySection(report),
    calibrationSection(report.calibration),
    section('What was graded', paragraph(describeProvenance(report)), paragraph(describeInputs(report))),
    legendSection(wordingsIn(report), report.caveat),
  );
}

function headlineTable({ headline, not_measured }: Report): Block[] {
  return table(
    FIGURE_NAMES,
    ['Figure', (name) => FIGURES[name].label],
    ['Result (95% range)', (name) => headline[name] ?? notMeasured(name, not_measured)],
  );
}

function releaseSection(release: Release | null): Block[] {
  if (!release) return [];
  if (release.passed) return section('Release check: passed', paragraph(RELEASE_PASSED));
  return section('Release check: FAILED', messageList(release.reasons));
}

function wordingsIn(report: Report): Wording[] {
  return [
    ...Object.values(FIGURES),
    TERMS.range,
    ...(report.patterns.silent_errors.some((pattern) => pattern.kind === 'missing') ? [TERMS.set_aside] : []),
    ...qualityWordings(report),
    ...codesIn(report).map((code) => ({ label: code, meaning: FINDINGS[code].meaning })),
  ];
}
