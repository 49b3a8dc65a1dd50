import { FINDING_CODES, type FindingCode } from '../../engine/codes.ts';
import type { Calibration, Findings, Patterns, Report } from '../../engine/schemas/report.ts';
import { plural } from '../../engine/words.ts';
import { confidence, points, shortFingerprint } from './numbers.ts';

export const RELEASE_PASSED = 'The run meets every condition in the config.';

export function describeProvenance({ key, config }: Pick<Report, 'key' | 'config'>): string {
  return `Graded on key ${shortFingerprint(key)} with config ${shortFingerprint(config)}.`;
}

export function describeResult({ headline }: Report): string {
  const errors = headline.silent_error_rate;
  if (errors.of === 0) return 'No record went out unseen, so there is no silent error rate to measure.';
  return `${errors.count} of ${plural(errors.of, 'record')} that went out unseen needed a person.`;
}

export function describeOneRecord({ one_record_moves: share }: Report): string | null {
  return share === null ? null : `One record moves the silent error rate by ${points(share)} points.`;
}

export function describeInputs({ inputs_checked }: Report): string {
  return inputs_checked
    ? "The run's inputs were checked, and match the ones frozen with the key."
    : "The run's inputs were not checked against frozen ones, so an edited input would go unnoticed.";
}

/** As in "2 high, 5 medium". */
export function describeCounts(counts: Findings['by_severity' | 'by_type']): string {
  return Object.entries(counts)
    .map(([name, count]) => `${count} ${name}`)
    .join(', ');
}

export function codesIn({ silent_errors, silent_omissions, safeguard_failures }: Report): FindingCode[] {
  const families = [silent_errors, silent_omissions, safeguard_failures];
  return FINDING_CODES.filter((code) => families.some((findings) => code in findings.by_type));
}

export function describeConfidences(stated: Patterns['silent_errors'][number]['confidence']): string | undefined {
  if (!stated) return undefined;
  const { min, median, max } = stated;
  return min === max ? confidence(min) : `${confidence(min)}-${confidence(max)}, median ${confidence(median)}`;
}

export function describeBucket({ from, to }: Calibration['buckets'][number]): string {
  return from === to ? confidence(from) : `${confidence(from)}-${confidence(to)}`;
}

export function describeThreshold({ name, output, threshold }: Calibration['thresholds'][number]): string {
  const line = { floor: 'Floor', provisional_below: 'Provisional', gate: `${output} gate` }[name];
  return `${line} (${typeof threshold === 'number' ? confidence(threshold) : threshold})`;
}
