import type { Headline } from '../engine/schemas/figures.ts';
import type { Suggestions, WhatIf, WhatIfRow } from '../engine/schemas/what-if.ts';
import { TUNING_NOTES } from '../engine/what-if/what-if.ts';
import { listSome, plural, quote } from '../engine/words.ts';
import {
  type Block,
  bullets,
  chart,
  type Document,
  document,
  fold,
  long,
  paragraph,
  section,
  table,
} from './document/blocks.ts';
import { joined, link } from './document/inline.ts';
import { type DocumentFormat, write } from './document/write.ts';
import { doubtsNotice, legendSection, warningsNotice } from './sections.ts';
import { FIGURES, MISTAKE_WORDS, reviewsIn, silentErrorsIn, TERMS } from './words/figures.ts';
import { score, signed } from './words/numbers.ts';
import { QUALITY_FIGURES } from './words/quality.ts';
import { describeChoice, describeGain, describeGateCheck } from './words/what-if.ts';

const MOST_REPLAY_IDS = 5;
const SHARED_WORDINGS = [FIGURES.silent_error_rate, TERMS.range, TERMS.reviews, FIGURES.needless_reviews];

export function renderWhatIf(answer: WhatIf, format: DocumentFormat): string {
  return write(format, whatIfDocument(answer));
}

export function renderSuggestions(answer: Suggestions, format: DocumentFormat): string {
  return write(format, suggestionsDocument(answer));
}

function whatIfDocument(answer: WhatIf): Document {
  const wordings = [
    ...SHARED_WORDINGS,
    FIGURES.straight_through,
    TERMS.exact,
    ...(answer.target === null ? [] : [TERMS.certified, TERMS.p_value]),
    ...(changesValues(answer) ? [QUALITY_FIGURES.f1] : []),
    ...(failsSafeguards(answer) ? [FIGURES.safeguard_failures] : []),
  ];
  return document(
    `What if run ${answer.run} had been routed differently?`,
    doubtsNotice(answer.warnings),
    section('Gains and prices', policyBlocks(answer)),
    warningsNotice(answer.warnings),
    legendSection(wordings, messagesOf(answer.notes)),
  );
}

export function policyBlocks(answer: WhatIf): Block[] {
  return [
    paragraph(describeChoice(answer)),
    gainsAndPrices(answer),
    paragraph('A signed number is the change from the run as it was.'),
    fold('What moves', movements(answer)),
    fold('What the rows assume', assumptions(answer.rows), paragraph(describeGateCheck(answer))),
    fold('Records that need a replay', replays(answer)),
  ].flat();
}

function suggestionsDocument(answer: Suggestions): Document {
  return document(
    `Suggestions for run ${answer.run}`,
    suggestionsBlocks(answer),
    legendSection(SHARED_WORDINGS, messagesOf(answer.notes)),
  );
}

export function suggestionsBlocks(answer: Suggestions): Block[] {
  const asRun = answer.as_run;
  const rows = answer.rows.map((row, i) => ({ ...row, name: `${i + 1}. ${row.name}` }));
  const lead = `Each suggested rule sends some more records to a person. Its figures are cross-validated: ${TERMS.cross_validated.meaning}.`;
  return [
    doubtsNotice(answer.warnings),
    section(
      {
        heading: 'Fewer silent errors, at what price?',
        lead: rows.length === 0 ? 'There is no rule to suggest.' : lead,
      },
      chart('trade-off'),
      pricesTable([['As run', asRun], ...rows.map((row): Priced => [row.name, row.cross_validated])]),
      bullets(rows.map((row, i) => `Rule ${i + 1}: ${describeGain(asRun, row)}`)),
      chart('starts'),
      fold(`The same rules ${TERMS.in_sample.meaning}`, pricesTable(rows.map((row) => [row.name, row.headline]))),
    ),
    warningsNotice(answer.warnings),
  ].flat();
}

export function tuningLegend(): Block[] {
  return legendSection([...SHARED_WORDINGS, FIGURES.straight_through, TERMS.exact], messagesOf(TUNING_NOTES));
}

function messagesOf(notes: WhatIf['notes']): string[] {
  return notes.map((note) => note.message);
}

function gainsAndPrices({ as_run: asRun, rows }: WhatIf): Block[] {
  const change = (count: (headline: Headline) => number) => (row: WhatIfRow) =>
    row === asRun ? count(row.headline) : signed(count(row.headline) - count(asRun.headline));
  return table(
    [asRun, ...rows],
    ['Policy', (row) => row.name],
    [FIGURES.silent_error_rate.label, (row) => row.headline.silent_error_rate],
    [MISTAKE_WORDS.silent_errors.label, change(silentErrorsIn), 'right'],
    [TERMS.reviews.label, change(reviewsIn), 'right'],
    [FIGURES.needless_reviews.label, change((headline) => headline.needless_reviews), 'right'],
    [TERMS.exact.label, (row) => yesOrNo(row.exact)],
    [TERMS.certified.label, (row) => yesOrNo(row.certified)],
  );
}

function movements(answer: WhatIf): Block[] {
  const [showF1, showSafeguards] = [changesValues(answer), failsSafeguards(answer)];
  return table(
    [answer.as_run, ...answer.rows],
    ['Policy', (row) => row.name],
    [FIGURES.straight_through.label, (row) => row.headline.straight_through],
    ['Held', (row) => row.held],
    ['Released', (row) => row.released],
    [FIGURES.safeguard_failures.label, (row) => (showSafeguards ? row.headline.safeguard_failures : undefined)],
    [QUALITY_FIGURES.f1.label, (row) => (showF1 ? score(row.overall.f1) : undefined), 'right'],
    [TERMS.p_value.label, (row) => describePValue(row.p_value), 'right'],
  );
}

function assumptions(rows: readonly WhatIfRow[]): Block[] {
  const distinct = new Set(rows.flatMap((row) => row.assumption ?? []));
  return bullets(
    [...distinct].map((assumption) => {
      const names = rows.filter((row) => row.assumption === assumption).map((row) => quote(row.name));
      return `${names.length === rows.length ? 'Every policy' : listSome(names)}: ${assumption}`;
    }),
  );
}

function replays({ run, rows }: WhatIf): Block[] {
  const lists = rows.flatMap(({ name, needs_replay: ids, needs_replay_count: total }) => [
    ...paragraph(total > 0 && `${name}: ${plural(total, 'record')}.`),
    ...long(ids, { most: MOST_REPLAY_IDS, total }, (shown) =>
      paragraph(joined(shown.map((id) => link(id, { run, record: id })))),
    ),
  ]);
  const why = 'Their values change, and their routes cannot be worked out without running the workflow again.';
  return [...paragraph(lists.length > 0 && why), ...lists];
}

type Priced = [name: string, headline: Headline];

function pricesTable(rows: Priced[]): Block[] {
  return table(
    rows,
    ['Rule', ([name]) => name],
    [FIGURES.silent_error_rate.label, ([, headline]) => headline.silent_error_rate],
    [TERMS.reviews.label, ([, headline]) => reviewsIn(headline)],
    [FIGURES.needless_reviews.label, ([, headline]) => headline.needless_reviews],
  );
}

function changesValues({ as_run, rows }: WhatIf): boolean {
  return rows.some((row) => row.overall.f1 !== as_run.overall.f1);
}

function failsSafeguards({ as_run, rows }: WhatIf): boolean {
  return [as_run, ...rows].some((row) => row.headline.safeguard_failures > 0);
}

function describePValue(p: number | undefined): string | undefined {
  if (p === undefined) return undefined;
  return p < 0.0001 ? '<0.0001' : score(p, 4);
}

function yesOrNo(answer: boolean | undefined): string | undefined {
  if (answer === undefined) return undefined;
  return answer ? 'yes' : 'no';
}
