import type { Headline } from '../engine/schemas/figures.ts';
import type { Suggestions, WhatIf, WhatIfRow } from '../engine/schemas/what-if.ts';
import { listSome, plural, quote } from '../engine/words.ts';
import { type Block, type Format, list, paragraph, section, table, title } from './document/blocks.ts';
import { write } from './document/write.ts';
import { legendSection, warningsSection } from './sections.ts';
import { errorsIn, FIGURES, MISTAKES, reviewsIn, TERMS } from './words/figures.ts';
import { score, signed } from './words/numbers.ts';
import { describeChoice, describeGain, describeGateCheck } from './words/what-if.ts';

const SHARED_WORDINGS = [FIGURES.silent_error_rate, TERMS.range, TERMS.reviews, FIGURES.needless_reviews];
const MOST_REPLAY_IDS = 5;

export function renderWhatIf(answer: WhatIf, format: Format): string {
  const wordings = [
    ...SHARED_WORDINGS,
    FIGURES.straight_through,
    TERMS.exact,
    ...(answer.target === null ? [] : [TERMS.certified, TERMS.p_value]),
    ...(changesValues(answer) ? [TERMS.f1] : []),
    ...(failsSafeguards(answer) ? [FIGURES.safeguard_failures] : []),
  ];
  return write(
    format,
    title(`What if run ${answer.run} had been routed differently?`),
    paragraph(describeChoice(answer)),
    gainsAndPrices(answer),
    paragraph('A signed number is the change from the run as it was.'),
    warningsSection(answer.warnings),
    section('What moves', movements(answer)),
    section('What the rows assume', assumptions(answer.rows), paragraph(describeGateCheck(answer))),
    section('Records that need a replay', replays(answer.rows)),
    legendSection(wordings, ...answer.notes.map((note) => note.message)),
  );
}

export function renderSuggestions(answer: Suggestions, format: Format): string {
  const { as_run: asRun, rows } = answer;
  return write(
    format,
    title(`Suggestions for run ${answer.run}`),
    headlineRows([['As run', asRun]]),
    paragraph(rows.length === 0 && 'There is no rule to suggest.'),
    warningsSection(answer.warnings),
    ...rows.map((row, i) =>
      section(
        `${i + 1}. ${row.name}`,
        paragraph(describeGain(asRun, row)),
        headlineRows([
          [TERMS.cross_validated.label, row.cross_validated],
          [TERMS.in_sample.label, row.headline],
        ]),
      ),
    ),
    legendSection(
      [...SHARED_WORDINGS, ...(rows.length === 0 ? [] : [TERMS.cross_validated, TERMS.in_sample])],
      ...answer.notes.map((note) => note.message),
    ),
  );
}

function gainsAndPrices({ as_run: asRun, rows }: WhatIf): Block[] {
  const change = (count: (headline: Headline) => number) => (row: WhatIfRow) =>
    row === asRun ? count(row.headline) : signed(count(row.headline) - count(asRun.headline));
  return table(
    [asRun, ...rows],
    ['Policy', (row) => row.name],
    [FIGURES.silent_error_rate.label, (row) => row.headline.silent_error_rate],
    [MISTAKES.silent_errors.label, change(errorsIn), 'right'],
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
    [TERMS.f1.label, (row) => (showF1 ? score(row.overall.f1) : undefined), 'right'],
    [TERMS.p_value.label, (row) => describePValue(row.p_value), 'right'],
  );
}

function assumptions(rows: readonly WhatIfRow[]): Block[] {
  const distinct = new Set(rows.flatMap((row) => row.assumption ?? []));
  return list(
    [...distinct].map((assumption) => {
      const names = rows.filter((row) => row.assumption === assumption).map((row) => quote(row.name));
      return `${names.length === rows.length ? 'Every policy' : listSome(names)}: ${assumption}`;
    }),
  );
}

function replays(rows: readonly WhatIfRow[]): Block[] {
  const items = rows
    .filter((row) => row.needs_replay_count > 0)
    .map(({ name, needs_replay: ids, needs_replay_count: count }) => {
      const examples = ids.slice(0, MOST_REPLAY_IDS).join(', ');
      return `${name}: ${plural(count, 'record')} (${count > MOST_REPLAY_IDS ? 'such as ' : ''}${examples})`;
    });
  const why = 'Their values change, and their routes cannot be worked out without running the workflow again.';
  return [...paragraph(items.length > 0 && why), ...list(items)];
}

function headlineRows(rows: [string, Headline][]): Block[] {
  return table(
    rows,
    ['Measured', ([name]) => name],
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
