import { RATE_NAMES } from '../engine/rates.ts';
import { CAVEAT } from '../engine/report/report.ts';
import type { Variance } from '../engine/schemas/variance.ts';
import { describeRate, plural } from '../engine/words.ts';
import {
  type Block,
  type Entry,
  entries,
  type Format,
  firstOf,
  list,
  paragraph,
  section,
  table,
  title,
} from './document/blocks.ts';
import { write } from './document/write.ts';
import { legendSection, warningsSection } from './sections.ts';
import { FIGURES, TERMS } from './words/figures.ts';
import { confidence } from './words/numbers.ts';
import { OUTCOME_LABELS } from './words/records.ts';
import { describeProvenance } from './words/report.ts';
import { NO_FLIPS, spreadColumns } from './words/variance.ts';

const MOST_LISTED = 25;

export function renderVariance(variance: Variance, format: Format): string {
  const { runs, worst, left_out, distinct_records_out: out } = variance;
  return write(
    format,
    title(`Noise over ${plural(runs.length, 'run')}`),
    paragraph(
      `Quote the worst run, ${worst.run}. Silent error rate: ${describeRate(worst.silent_error_rate)}.`,
      `The runs repeat the same records, so they are not added up: ${plural(out, 'distinct record')} went out.`,
    ),
    spreads(variance),
    paragraph(`Runs: ${runs.join(', ')}.`, describeProvenance(variance)),
    warningsSection(variance.warnings),
    section(
      'Runs left out',
      firstOf(left_out, MOST_LISTED, (shown) => list(shown.map(({ name, reason }) => `${name}: ${reason}`))),
    ),
    unstableSection(variance),
    legendSection([...RATE_NAMES.map((name) => FIGURES[name]), TERMS.spread, TERMS.sd], CAVEAT),
  );
}

function spreads(variance: Variance): Block[] {
  const measured = RATE_NAMES.filter((name) => variance.metrics[name]);
  const others = RATE_NAMES.filter((name) => !variance.metrics[name]);
  return [
    ...table(measured, ...spreadColumns(variance)),
    ...list(others.map((name) => `${FIGURES[name].label}: not measured. Fewer than two of the runs have this figure.`)),
  ];
}

function unstableSection({ unstable, unstable_count: count }: Variance): Block[] {
  return section(
    `Records that flip (${count})`,
    paragraph(count === 0 && NO_FLIPS),
    firstOf(unstable, MOST_LISTED, (shown) => entries(shown.map(flipEntry)), count),
  );
}

/** Runs that treated the record alike share a line. */
function flipEntry({ id, runs }: Variance['unstable'][number]): Entry {
  const fates = runs.map(({ route, outcome }) => `${route}, ${OUTCOME_LABELS[outcome]}`);
  const details = [...new Set(fates)].map((fate) => {
    const alike = runs.filter((_, i) => fates[i] === fate);
    const names = alike.map(({ run, confidence: at }) => (at === null ? run : `${run} (confidence ${confidence(at)})`));
    return `${fate}: ${names.join(', ')}`;
  });
  const silent = runs.filter(({ outcome }) => outcome === 'silent_error').length;
  const summary = silent === 0 ? 'never a silent error' : `a silent error in ${silent} of ${runs.length} runs`;
  return { name: id, summary, details };
}
