import type { Patterns, Report } from '../../engine/schemas/report.ts';
import { type Block, long, paragraph, section, table } from '../document/blocks.ts';
import { sentence } from '../document/inline.ts';
import { valueLink } from '../record-entry.ts';
import { FIGURES, RECORDS_WITH, TERMS } from '../words/figures.ts';
import { confidence } from '../words/numbers.ts';

const CUT = { most: 10 };

export function errorPatternsSection({ run, patterns }: Pick<Report, 'run' | 'patterns'>): Block[] {
  const lead = `The values that were most often missing or wrong. "${TERMS.set_aside.label}" means that ${TERMS.set_aside.meaning}.`;
  return section(
    { heading: 'Why the silent errors happened', lead },
    long(patterns.silent_errors, CUT, (shown) =>
      table(
        shown,
        ['Output', ({ output }) => output],
        [
          'Value',
          ({ output, value, kind }) => valueLink(value, run, { ...RECORDS_WITH.silent_errors, output, value_is: kind }),
        ],
        ['Fault', ({ kind }) => kind],
        ['Records', ({ records }) => records],
        [TERMS.set_aside.label, ({ kind, set_aside }) => (kind === 'missing' ? set_aside : undefined)],
        ['Confidence', (pattern) => describeConfidences(pattern.confidence)],
      ),
    ),
  );
}

export function reviewPatternsSection({ run, patterns, headline }: Report): Block[] {
  const { from_rule, values } = patterns.needless_reviews;
  const { label, meaning } = FIGURES.needless_reviews;
  const reviews = headline.needless_reviews;
  return section(
    { heading: `${label} (${reviews})`, lead: `${sentence(meaning)} These are the values that they had applied.` },
    paragraph(Boolean(from_rule) && `${from_rule} of ${reviews} had a value from a rule, not from the model.`),
    reviewValues(run, values),
  );
}

export function reviewValues(run: string, values: Patterns['needless_reviews']['values']): Block[] {
  return long(values, CUT, (shown) =>
    table(
      shown,
      ['Output', ({ output }) => output],
      [
        'Value',
        ({ output, value }) => valueLink(value, run, { ...RECORDS_WITH.needless_reviews, output, value_is: 'applied' }),
      ],
      ['Records', ({ records }) => records],
    ),
  );
}

function describeConfidences(stated: Patterns['silent_errors'][number]['confidence']): string | undefined {
  if (!stated) return undefined;
  const { min, median, max } = stated;
  return min === max ? confidence(min) : `${confidence(min)}-${confidence(max)}, median ${confidence(median)}`;
}
