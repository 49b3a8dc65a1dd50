import type { RecordFilter } from '../../engine/schemas/record.ts';
import type { Report, Slice } from '../../engine/schemas/report.ts';
import { type Block, long, section, table } from '../document/blocks.ts';
import { link } from '../document/inline.ts';
import { FIGURES } from '../words/figures.ts';

const MOST_SLICES = 20;

export function trapsSection({ run, traps }: Pick<Report, 'run' | 'traps'>): Block[] {
  return section(
    { heading: 'Traps', lead: 'A trap is the hard case that a record was put in the key to test.' },
    slicesTable(run, 'Trap', traps, (trap) => ({ trap })),
  );
}

export function groupSections({ run, groups }: Pick<Report, 'run' | 'groups'>): Block[] {
  return Object.entries(groups).flatMap(([name, slices]) =>
    section(
      { heading: `By ${name}`, lead: 'A small group has a wide range: read the two together.' },
      slicesTable(run, name, slices, (value) => ({ group: `${name}:${value}` })),
    ),
  );
}

/** A report puts the slices with the most silent errors first, so a cut hides the least. */
function slicesTable(run: string, noun: string, slices: Slice[], filterFor: (name: string) => RecordFilter): Block[] {
  const anyOmitted = slices.some(({ headline }) => headline.silent_omissions?.count);
  return long(slices, { most: MOST_SLICES }, (shown) =>
    table(
      shown,
      [noun, ({ name }) => link(name, { run, filter: { ...filterFor(name), order: 'worst' } })],
      ['Records', (slice) => slice.records],
      [FIGURES.silent_error_rate.label, ({ headline }) => headline.silent_error_rate],
      [FIGURES.needless_reviews.label, ({ headline }) => headline.needless_reviews],
      [FIGURES.silent_omissions.label, ({ headline }) => (anyOmitted ? headline.silent_omissions?.count : undefined)],
    ),
  );
}
