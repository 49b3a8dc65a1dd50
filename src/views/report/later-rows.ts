import type { LaterRows } from '../../engine/schemas/report.ts';
import { type Block, section } from '../document/blocks.ts';
import { FIGURES } from '../words/figures.ts';
import { errorPatternsSection, reviewValues } from './patterns.ts';
import { weakestValues } from './quality.ts';
import { groupSections, trapsSection } from './slices.ts';

export function laterRowsBlocks(run: string, { patterns, traps, groups, outputs }: LaterRows): Block[] {
  return [
    errorPatternsSection({ run, patterns }),
    section(FIGURES.needless_reviews.label, reviewValues(run, patterns.needless_reviews.values)),
    trapsSection({ run, traps }),
    groupSections({ run, groups }),
    section('Output quality', ...Object.entries(outputs).map(([name, values]) => weakestValues(run, name, values))),
  ].flat();
}
