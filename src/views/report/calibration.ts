import type { Calibration } from '../../engine/schemas/report.ts';
import { type Block, chart, fold, long, section, table } from '../document/blocks.ts';
import { confidence, points } from '../words/numbers.ts';

const MOST_BUCKETS = 20;

export function calibrationSection({ average_gap: gap, buckets, thresholds }: Calibration): Block[] {
  if (gap === null) return [];
  const lead = `Can the confidence be trusted? On average, it is ${points(gap)} points away from how often the workflow was right.`;
  return section(
    { heading: 'Calibration', lead },
    chart('calibration'),
    fold(
      'How often it was right at each confidence',
      long(buckets.toReversed(), { most: MOST_BUCKETS }, (shown) =>
        table(shown, ['Confidence', describeBucket], ['Right', (bucket) => bucket.accuracy]),
      ),
      table(
        thresholds,
        ['Threshold', describeThreshold],
        ['Right at or above it', (line) => line.at_or_above],
        ['Right below it', (line) => line.below],
      ),
    ),
  );
}

export function describeBucket({ from, to }: Calibration['buckets'][number]): string {
  return from === to ? confidence(from) : `${confidence(from)}-${confidence(to)}`;
}

function describeThreshold({ name, output, threshold }: Calibration['thresholds'][number]): string {
  const line = { floor: 'Floor', provisional_below: 'Provisional', gate: `${output} gate` }[name];
  return `${line} (${typeof threshold === 'number' ? confidence(threshold) : threshold})`;
}
