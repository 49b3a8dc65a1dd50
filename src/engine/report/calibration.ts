import { LIMITS } from '../../limits.ts';
import { thresholdOf } from '../gate.ts';
import type { Judged } from '../judgment.ts';
import { getOrAdd } from '../maps.ts';
import type { Calibration } from '../schemas/report.ts';
import type { Output, Setup } from '../setup.ts';
import { wilson } from '../statistics/wilson.ts';

const MOST_DISTINCT = 12;
const DEFAULT_WIDTH = 0.1;

interface Claims {
  claims: number;
  right: number;
}

/** A level holds the claims made at one confidence. */
interface Level extends Claims {
  confidence: number;
}

/** Measures whether the stated confidences mean what they say. */
export function calibrate(setup: Setup, scored: readonly Judged[]): Calibration {
  const byConfidence = new Map<number, Level>();
  const newLevel = (confidence: number): Level => ({ confidence, claims: 0, right: 0 });
  for (const output of setup.outputs)
    forEachClaim(output, scored, (confidence, right) => count(getOrAdd(byConfidence, confidence, newLevel), right));
  const levels = [...byConfidence.values()].sort((a, b) => a.confidence - b.confidence);
  const { claims, right } = sum(levels);
  const buckets = bucketsOf(levels, setup.config.calibration?.buckets ?? 'auto');
  const gap = buckets.reduce((all, { stated, accuracy }) => all + Math.abs(stated - accuracy.rate!) * accuracy.of, 0);
  return {
    claims,
    right,
    average_gap: claims === 0 ? null : gap / claims,
    buckets: buckets.slice(-LIMITS.reportRows),
    thresholds: [...fixedLines(setup, levels), ...gateLines(setup, scored)],
  };
}

function forEachClaim(
  { index }: Output,
  scored: readonly Judged[],
  visit: (confidence: number, right: boolean, judged: Judged) => void,
): void {
  for (const judged of scored)
    for (const stated of judged.values[index]!)
      if (stated.confidence !== null && !stated.inherited && !stated.declined)
        visit(stated.confidence, !judged.matches[index]!.wrong.includes(stated), judged);
}

function bucketsOf(levels: Level[], setting: 'auto' | 'distinct' | number): Calibration['buckets'] {
  if (setting === 'distinct' || (setting === 'auto' && levels.length <= MOST_DISTINCT))
    return levels.map(({ confidence, right, claims }) => ({
      from: confidence,
      to: confidence,
      stated: confidence,
      accuracy: wilson(right, claims),
    }));
  const width = setting === 'auto' ? DEFAULT_WIDTH : setting;
  const edge = (index: number): number => Math.min(1, Math.round(index * width * 1e9) / 1e9);
  // 0.7 / 0.1 is 6.999…, and 0.7 belongs to the bucket that starts there. A confidence of 1 joins the top one.
  const top = Math.ceil(1 / width - 1e-9) - 1;
  const byIndex = new Map<number, Level[]>();
  for (const level of levels)
    getOrAdd(byIndex, Math.min(top, Math.floor(level.confidence / width + 1e-9)), () => []).push(level);
  return [...byIndex].map(([index, inside]) => {
    const { claims, right } = sum(inside);
    const stated = inside.reduce((all, level) => all + level.confidence * level.claims, 0) / claims;
    return { from: edge(index), to: edge(index + 1), stated, accuracy: wilson(right, claims) };
  });
}

function fixedLines(setup: Setup, levels: Level[]): Calibration['thresholds'] {
  return (['floor', 'provisional_below'] as const).flatMap((name) => {
    const threshold = setup.config.thresholds?.[name];
    if (threshold === undefined) return [];
    const above = sum(levels.filter((level) => level.confidence >= threshold));
    const below = sum(levels.filter((level) => level.confidence < threshold));
    return { name, output: null, threshold, ...eitherSide(above, below) };
  });
}

function gateLines(setup: Setup, scored: readonly Judged[]): Calibration['thresholds'] {
  return setup.thresholds.gates.map((gate) => {
    const above = { claims: 0, right: 0 };
    const below = { claims: 0, right: 0 };
    forEachClaim(gate.output, scored, (confidence, right, { record }) => {
      const threshold = thresholdOf(gate, record);
      if (threshold !== undefined) count(confidence >= threshold ? above : below, right);
    });
    return { name: 'gate', output: gate.output.name, threshold: gate.threshold, ...eitherSide(above, below) };
  });
}

function eitherSide(above: Claims, below: Claims): Pick<Calibration['thresholds'][number], 'at_or_above' | 'below'> {
  return { at_or_above: wilson(above.right, above.claims), below: wilson(below.right, below.claims) };
}

function count(claims: Claims, right: boolean): void {
  claims.claims++;
  if (right) claims.right++;
}

function sum(parts: readonly Claims[]): Claims {
  return {
    claims: parts.reduce((all, part) => all + part.claims, 0),
    right: parts.reduce((all, part) => all + part.right, 0),
  };
}
