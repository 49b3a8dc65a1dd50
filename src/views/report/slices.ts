import type { Slice } from '../../engine/schemas/report.ts';
import { type Block, firstOf, section, table } from '../document/blocks.ts';
import { errorsIn, FIGURES } from '../words/figures.ts';

const MOST_SLICES = 20;

/** Traps, or the values of a group. Those with the most silent errors come first, so a cut hides the least. */
export function slicesSection(heading: string, noun: string, slices: readonly Slice[]): Block[] {
  const anyOmitted = slices.some(({ headline }) => headline.silent_omissions?.count);
  const worstFirst = slices.toSorted((a, b) => errorsIn(b.headline) - errorsIn(a.headline));
  return section(
    heading,
    firstOf(worstFirst, MOST_SLICES, (shown) =>
      table(
        shown,
        [noun, (slice) => slice.name],
        ['Records', (slice) => slice.records],
        [FIGURES.silent_error_rate.label, ({ headline }) => headline.silent_error_rate],
        [FIGURES.needless_reviews.label, ({ headline }) => headline.needless_reviews],
        [FIGURES.silent_omissions.label, ({ headline }) => (anyOmitted ? headline.silent_omissions?.count : undefined)],
      ),
    ),
  );
}
