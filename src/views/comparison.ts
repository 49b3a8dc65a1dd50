import { nameSide } from '../engine/comparison/names.ts';
import { RATE_NAMES, type RateName } from '../engine/rates.ts';
import type { ComparedSide, Comparison } from '../engine/schemas/comparison.ts';
import { capitalized, plural } from '../engine/words.ts';
import { recordByRecord } from './comparison-records.ts';
import { type Block, type Document, document, fold, notice, paragraph, section, table } from './document/blocks.ts';
import type { TableCell } from './document/columns.ts';
import { badge, hint, joined, link, sentence, type Text } from './document/inline.ts';
import { type DocumentFormat, write } from './document/write.ts';
import { legendSection, messageList, readThisFirstNotice, warningsNotice } from './sections.ts';
import { leftOutNotice } from './variance.ts';
import { briefRegressions, describeNoise, describeShift, VERDICT_LABELS, VERDICT_TONES } from './words/comparison.ts';
import { FIGURE_NAMES, FIGURES, type FigureName, MISTAKE_WORDS, TERMS, whyNotMeasured } from './words/figures.ts';
import { shortFingerprint, signedPoints } from './words/numbers.ts';

export function renderComparison(comparison: Comparison, format: DocumentFormat): string {
  return write(format, comparisonDocument(comparison));
}

export function comparisonDocument(comparison: Comparison): Document {
  const { before, after, verdict, records } = comparison;
  return document(
    `${capitalized(nameSide(after))} against ${nameSide(before)}: ${VERDICT_LABELS[verdict]}`,
    readThisFirstNotice(comparison.warnings),
    section(
      { heading: badge(capitalized(VERDICT_LABELS[verdict]), VERDICT_TONES[verdict]) },
      paragraph(comparison.summary),
      paragraph(describeRuns('Before', before), describeRuns('After', after), records > 0 && describeBasis(comparison)),
    ),
    notice('bad', 'Why a release should stop', messageList(briefRegressions(comparison), after.run)),
    warningsNotice(comparison.warnings),
    leftOutNotice(comparison.left_out),
    records > 0 ? [...sideBySide(comparison), ...recordByRecord(comparison)] : [],
    legendSection(
      [...Object.values(FIGURES), MISTAKE_WORDS.misroutes, TERMS.range, TERMS.shift, TERMS.noise],
      [comparison.caveat],
    ),
  );
}

function describeRuns(label: string, { runs }: ComparedSide): Text {
  if (runs.length === 0) return `${label}: no usable run.`;
  return [`${label}: ${runs.length === 1 ? 'run' : 'runs'} `, joined(runs.map((run) => link(run, { run }))), '.'];
}

function describeBasis({ before, after, records }: Comparison): string {
  const [was, now] = [shortFingerprint(before.key), shortFingerprint(after.key)];
  const keys = before.key === after.key ? `key ${now}` : `key ${was} before and key ${now} after`;
  return `${plural(records, 'record')} paired, graded on ${keys}.`;
}

function sideBySide(comparison: Comparison): Block[] {
  const { before, after, changes, failed_calls_left_out: failed } = comparison;
  const { change, low, high } = changes.silent_error_rate;
  const heading = (side: ComparedSide): string =>
    side.version ?? (side.runs.length > 1 ? plural(side.runs.length, 'run') : side.run);
  return section(
    'Side by side',
    paragraph(
      before.runs.length + after.runs.length > 2 && 'Each side shows its average run.',
      failed.calls > 0 && 'Failed calls are counted in their own row and as safeguard failures, and nowhere else.',
    ),
    table(
      FIGURE_NAMES,
      ['Figure', (name) => [FIGURES[name].label, hint(sentence(FIGURES[name].meaning))]],
      [`Before: ${heading(before)}`, (name) => figureOf(before, name)],
      [`After: ${heading(after)}`, (name) => figureOf(after, name)],
    ),
    paragraph(
      low !== null &&
        high !== null &&
        `The silent error rate changed by ${signedPoints(change!)} points. The true change could be anywhere from ${describeShift({ low, high })}.`,
    ),
    comparison.verdict === 'unreliable' ? [] : fold('Each change against the noise', changesAgainstNoise(comparison)),
  );
}

function figureOf({ headline, compared }: ComparedSide, name: FigureName): TableCell {
  const figures = name === 'failed_calls' || name === 'safeguard_failures' ? headline : compared;
  return figures[name] ?? whyNotMeasured(name);
}

function changesAgainstNoise({ changes }: Comparison): Block[] {
  return table<RateName>(
    RATE_NAMES.filter((name) => changes[name].change !== null),
    ['Figure', (name) => FIGURES[name].label],
    ['Change', (name) => `${signedPoints(changes[name].change!)} points`, 'right'],
    [TERMS.noise.label, (name) => describeNoise(changes[name].noise)],
  );
}
