import { RATE_NAMES, type RateName } from '../engine/rates.ts';
import { CAVEAT } from '../engine/report/report.ts';
import type { LeftOut, Spread, Variance } from '../engine/schemas/variance.ts';
import { describeRate, percent, plural } from '../engine/words.ts';
import {
  type Block,
  bullets,
  type Document,
  document,
  entries,
  type ListEntry,
  long,
  notice,
  paragraph,
  section,
  table,
} from './document/blocks.ts';
import type { ColumnOf } from './document/columns.ts';
import { joined, link } from './document/inline.ts';
import { type DocumentFormat, write } from './document/write.ts';
import { legendSection, messageList, readThisFirstNotice, warningsNotice } from './sections.ts';
import { FIGURES, TERMS } from './words/figures.ts';
import { confidence, describeProvenance, points } from './words/numbers.ts';
import { OUTCOME_LABELS } from './words/records.ts';

const MOST_FLIPS = 25;

export function renderVariance(variance: Variance, format: DocumentFormat): string {
  return write(format, varianceDocument(variance));
}

/** A page may start part of the way down the records that flip, and `from` says how many came before. */
export function varianceDocument(variance: Variance, from = 0): Document {
  const { runs, worst, distinct_records_out: out } = variance;
  const lead =
    'The same workflow on the same records does not always do the same. A change smaller than this may be chance.';
  return document(
    `Noise over ${plural(runs.length, 'run')}`,
    readThisFirstNotice(variance.warnings),
    section(
      { heading: 'From run to run', lead },
      paragraph(
        ['Quote the worst run, ', link(worst.run, { run: worst.run }), '.'],
        `Silent error rate: ${describeRate(worst.silent_error_rate)}.`,
        `The runs repeat the same records, so they are not added up: ${plural(out, 'distinct record')} went out.`,
      ),
      spreads(variance),
      paragraph(['Runs: ', joined(runs.map((run) => link(run, { run }))), '.'], describeProvenance(variance)),
    ),
    warningsNotice(variance.warnings),
    leftOutNotice(variance.left_out),
    flipsSection(variance, from),
    legendSection([...RATE_NAMES.map((name) => FIGURES[name]), TERMS.spread, TERMS.sd], [CAVEAT]),
  );
}

export function leftOutNotice(runs: readonly LeftOut[]): Block[] {
  return notice(
    'plain',
    'Runs left out',
    messageList(runs.map(({ name, reason }) => ({ message: `${name}: ${reason}` }))),
  );
}

function spreads({ metrics }: Variance): Block[] {
  const column = (title: string, figure: keyof Spread, show: (share: number) => string): ColumnOf<RateName> => [
    title,
    (name) => show(metrics[name]![figure]),
    'right',
  ];
  const inPoints = (share: number): string => `${points(share)} points`;
  const unmeasured = RATE_NAMES.filter((name) => !metrics[name]);
  return [
    ...table(
      RATE_NAMES.filter((name) => metrics[name]),
      ['Figure', (name) => FIGURES[name].label],
      column('Mean', 'mean', percent),
      column('Lowest', 'min', percent),
      column('Highest', 'max', percent),
      column(TERMS.spread.label, 'spread', inPoints),
      column(TERMS.sd.label, 'sd', inPoints),
    ),
    ...bullets(
      unmeasured.map((name) => `${FIGURES[name].label}: not measured. Fewer than two of the runs have this figure.`),
    ),
  ];
}

function flipsSection({ unstable, unstable_count: count }: Variance, from: number): Block[] {
  return section(
    `Records that flip (${count})`,
    paragraph(
      count === 0
        ? 'Every record took the same kind of route, with the same outcome, in every run.'
        : 'Their kind of route or their outcome differs from run to run.',
      from > 0 && `The first ${from} are on earlier pages, and these are the rest.`,
    ),
    long(unstable, { most: MOST_FLIPS, total: count - from }, (shown) => entries(shown.map(flipEntry))),
  );
}

/** Runs that treated the record alike share a line. */
function flipEntry({ id, runs }: Variance['unstable'][number]): ListEntry {
  const fates = runs.map(({ route, outcome }) => `${route}, ${OUTCOME_LABELS[outcome]}`);
  const details = [...new Set(fates)].map((fate) => {
    const names = runs
      .filter((_, i) => fates[i] === fate)
      .map(({ run, confidence: at }) => [
        link(run, { run, record: id }),
        at === null ? '' : ` (confidence ${confidence(at)})`,
      ]);
    return [`${fate}: `, joined(names)];
  });
  const silent = runs.filter(({ outcome }) => outcome === 'silent_error');
  return {
    name: link(id, { run: (silent[0] ?? runs[0]!).run, record: id }),
    summary: silent.length === 0 ? 'Never a silent error' : `A silent error in ${silent.length} of ${runs.length} runs`,
    details,
  };
}
