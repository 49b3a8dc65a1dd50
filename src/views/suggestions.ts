import type { Headline } from '../engine/schemas/figures.ts';
import type { Suggestions } from '../engine/schemas/what-if.ts';
import { plural } from '../engine/words.ts';
import { type Block, bullets, chart, document, fold, section, table } from './document/blocks.ts';
import { type DocumentFormat, write } from './document/write.ts';
import { legendSection, readThisFirstNotice, warningsNotice } from './sections.ts';
import { messagesOf, POLICY_WORDINGS } from './what-if.ts';
import { FIGURES, reviewsIn, silentErrorsIn, TERMS } from './words/figures.ts';

export function renderSuggestions(answer: Suggestions, format: DocumentFormat): string {
  const legend = legendSection(POLICY_WORDINGS, messagesOf(answer.notes));
  return write(format, document(`Suggestions for run ${answer.run}`, suggestionsBlocks(answer), legend));
}

export function suggestionsBlocks(answer: Suggestions): Block[] {
  const asRun = answer.as_run;
  const rows = answer.rows.map((row, i) => ({ ...row, name: `${i + 1}. ${row.name}` }));
  const lead = `Each suggested rule sends some more records to a person. Its figures are cross-validated: ${TERMS.cross_validated.meaning}.`;
  return [
    readThisFirstNotice(answer.warnings),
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

/** A suggestion flatters the run that it was found on, so it may claim only a cross-validated gain that beat chance. */
function describeGain(asRun: Headline, { cross_validated: now, beats_chance }: Suggestions['rows'][number]): string {
  if (!beats_chance)
    return 'No gain is claimed: on records that it had not seen, the search did no better than chance.';
  const removed = silentErrorsIn(asRun) - silentErrorsIn(now);
  const reviews = plural(reviewsIn(now) - reviewsIn(asRun), 'more review');
  const needless = now.needless_reviews - asRun.needless_reviews;
  return `Beats chance. Cross-validated, it removes ${removed} of ${plural(silentErrorsIn(asRun), 'silent error')} for ${reviews}, ${needless} of them needless.`;
}
