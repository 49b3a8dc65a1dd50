import type { Headline } from '../engine/schemas/figures.ts';
import type { WhatIf, WhatIfRow } from '../engine/schemas/what-if.ts';
import { TUNING_NOTES } from '../engine/what-if/what-if.ts';
import { describeRate, listSome, percent, plural, quote } from '../engine/words.ts';
import {
  type Block,
  bullets,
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
import { legendSection, readThisFirstNotice, warningsNotice } from './sections.ts';
import { FIGURES, MISTAKE_WORDS, reviewsIn, silentErrorsIn, TERMS } from './words/figures.ts';
import { score, signed } from './words/numbers.ts';
import { QUALITY_FIGURES } from './words/quality.ts';

const MOST_REPLAY_IDS = 5;
export const POLICY_WORDINGS = [FIGURES.silent_error_rate, TERMS.range, TERMS.reviews, FIGURES.needless_reviews];

export function renderWhatIf(answer: WhatIf, format: DocumentFormat): string {
  return write(format, whatIfDocument(answer));
}

function whatIfDocument(answer: WhatIf): Document {
  const wordings = [
    ...POLICY_WORDINGS,
    FIGURES.straight_through,
    TERMS.exact,
    ...(answer.target === null ? [] : [TERMS.certified, TERMS.p_value]),
    ...(changesValues(answer) ? [QUALITY_FIGURES.f1] : []),
    ...(failsSafeguards(answer) ? [FIGURES.safeguard_failures] : []),
  ];
  return document(
    `What if run ${answer.run} had been routed differently?`,
    readThisFirstNotice(answer.warnings),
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

export function tuningLegend(): Block[] {
  return legendSection([...POLICY_WORDINGS, FIGURES.straight_through, TERMS.exact], messagesOf(TUNING_NOTES));
}

export function messagesOf(notes: WhatIf['notes']): string[] {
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

function describeChoice({ as_run, rows, target, chosen }: WhatIf): string | null {
  if (target === null) return null;
  const under = `certified under the target of ${percent(target)}`;
  const row = [as_run, ...rows].find(({ name, certified }) => certified && name === chosen);
  if (!row) return `No row is ${under}.`;
  return `Chosen: ${row.name}. Of the rows ${under}, it has the most straight-through: ${describeRate(row.headline.straight_through)}.`;
}

function describeGateCheck({ gate_check: check }: WhatIf): string | null {
  if (!check?.movable) return null;
  return `The configured gate reproduces ${check.reproduced} of ${plural(check.movable, 'movable record')}.`;
}
