import type { SafeThreshold } from '../engine/schemas/threshold.ts';
import { describeTarget } from '../engine/threshold/summary.ts';
import { plural } from '../engine/words.ts';
import { type Block, type Document, document, paragraph, section, table } from './document/blocks.ts';
import { type DocumentFormat, write } from './document/write.ts';
import { legendSection, readThisFirstNotice, warningsNotice } from './sections.ts';
import { FIGURES, TERMS } from './words/figures.ts';

const SHOWN = ['straight_through', 'silent_error_rate', 'needless_reviews'] as const;

export function renderThreshold(answer: SafeThreshold, format: DocumentFormat): string {
  return write(format, thresholdDocument(answer));
}

function thresholdDocument(answer: SafeThreshold): Document {
  const { run, target, threshold, notes, warnings } = answer;
  return document(
    `A safe threshold for run ${run}, at a target of ${describeTarget(target)}: ${threshold ?? 'none'}`,
    readThisFirstNotice(warnings),
    section('Which threshold is safe?', thresholdBlocks(answer)),
    warningsNotice(warnings),
    legendSection(
      [...SHOWN.map((name) => FIGURES[name]), TERMS.range],
      notes.map((note) => note.message),
    ),
  );
}

export function thresholdBlocks({
  summary,
  threshold,
  headline,
  as_run: asRun,
  tried,
  assumption,
}: SafeThreshold): Block[] {
  if (!headline) return paragraph(summary);
  return [
    paragraph(summary),
    table(
      SHOWN,
      ['Figure', (name) => FIGURES[name].label],
      ['As run', (name) => asRun[name]],
      [`At ${threshold}`, (name) => headline[name]],
    ),
    paragraph(
      `This allows for choosing among ${plural(tried, 'threshold')}: at most 1 search in 20 gives one whose true rate is over the target.`,
      assumption,
    ),
  ].flat();
}
