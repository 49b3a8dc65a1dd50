import type { Drawn } from '../../../src/engine/live/rounds.ts';
import { buildStatement, type DatedRound, type Period } from '../../../src/engine/live/statement.ts';

const VERDICTS = { '.': 'fine', x: 'needed_a_person', '?': 'cant_tell', _: null } as const;

/** A mark for each record, in checking order: `.` fine, `x` an error, `?` can't tell and `_` not checked. */
export function drawn(marks: string, changes: Partial<Drawn> = {}): Drawn[] {
  return [...marks].map((mark) => ({
    stratum: 'plain',
    verdict: VERDICTS[mark as keyof typeof VERDICTS],
    inPeriod: true,
    ...changes,
  }));
}

export function checks(size: number, errors: number, changes: Partial<Drawn> = {}): Drawn[] {
  return drawn('x'.repeat(errors).padEnd(size, '.'), changes);
}

export function round(plain: number, draws: Drawn[], changes: Partial<DatedRound> = {}): DatedRound {
  const { inPeriod = { plain, suspect: 0 } } = changes;
  const covers = inPeriod.plain + inPeriod.suspect;
  return { number: 1, drawnAt: '2026-03-09', covers, inPeriod, drawn: draws, isLatest: false, ...changes };
}

/** The statement of traffic that all went out, and that these rounds were drawn from. */
export function statementOf(rounds: DatedRound[], limit?: number, period: Period = {}) {
  const records = rounds.reduce((sum, { inPeriod }) => sum + inPeriod.plain + inPeriod.suspect, 0);
  const traffic = [{ stratum: 'plain' as const, route: 'OUT', records, failed: 0 }];
  return buildStatement(period, { traffic, rounds, patterns: [], testRun: null }, limit);
}
