import { percent } from '../../engine/words.ts';

/** Decimals past the second are kept, because rounding 0.799 would put it on the wrong side of a gate. */
export function confidence(value: number): string {
  const short = value.toFixed(2);
  return Math.abs(Number(short) - value) < 1e-9 ? short : String(Number(value.toFixed(6)));
}

export function points(share: number): string {
  return percent(Math.abs(share) < 1e-12 ? 0 : Math.abs(share)).replace('%', '');
}

export function signedPoints(share: number): string {
  const size = points(share);
  return `${share < 0 && size !== '0.0' ? '-' : '+'}${size}`;
}

/** A change of nothing has a sign too: a bare 0 under "Silent errors" would read as no errors. */
export function signed(count: number): string {
  return count < 0 ? String(count) : `+${count}`;
}

export function score(value: number | null, digits = 3): string {
  return value === null ? 'nothing to measure' : value.toFixed(digits);
}

export function describeProvenance({ key, config }: { key: string; config: string }): string {
  return `Graded on key ${shortFingerprint(key)} with config ${shortFingerprint(config)}.`;
}

export function shortFingerprint(fingerprint: string): string {
  return fingerprint.slice(0, 12);
}

/** Binary arithmetic makes 0.07 × 100 into 7.000000000000001, which nobody wants to see in a form or on an axis. */
export function withoutFloatError(number: number): number {
  return Number(number.toPrecision(12));
}
