import { compileSetup } from '../../src/engine/compile-setup.ts';
import { type Judged, judgeRun } from '../../src/engine/judgment.ts';
import type { Stated } from '../../src/engine/records.ts';
import type { Setup } from '../../src/engine/setup.ts';

/** A workflow whose flags are reasons for a verdict, so that only the route decides what is an error. */
export const RULES: Setup = compileSetup({
  outputs: { flags: { type: 'set' } },
  routing: { gold_field: 'gold', map: { SEND: 'auto', ASK: 'review', STOP: 'block' } },
  wrong_when: 'gold_route',
  thresholds: { floor: 0.2 },
});

export interface Simulated {
  route: 'SEND' | 'ASK' | 'STOP';
  gold: 'SEND' | 'ASK';
  flags: Stated[];
}

export function flag(value: string, confidence: number, applied: boolean): Stated {
  return { value, confidence, applied, inherited: false, declined: false };
}

export function grade(records: Simulated[]): Judged[] {
  const idAt = (i: number): string => String(i).padStart(6, '0');
  const unmarked = { slots: [[]], traps: [], groups: [], duplicateOf: null, inputs: [] };
  return judgeRun(
    RULES,
    records.map(({ gold }, i) => ({ id: idAt(i), route: gold, ...unmarked })),
    records.map(({ route, flags }, i) => ({ id: idAt(i), route, failed: false, values: [flags], fields: {} })),
  );
}
