import { quote } from '../../../engine/words.ts';
import type { Refusal } from '../../../refusal.ts';
import { badAnswer } from '../../common/fields.ts';
import { attempt } from '../../common/forms.ts';
import { isGraded } from '../../config-form/config.ts';
import { requireColumns, requireDecision, requireRouteMeanings } from '../../config-form/unanswered.ts';
import { MOST_ROUTES, type Progress, routeColumns } from '../progress.ts';

export const STEPS = ['files', 'decision', 'columns', 'routes', 'check'] as const;
export type SetupStep = (typeof STEPS)[number];

type Unfinished = { step: SetupStep; refusal: Refusal };

const CHECKS: Partial<Record<SetupStep, (progress: Progress) => void>> = {
  decision(progress) {
    requireDecision(progress.answers);
    checkRoutesAreFew(progress);
  },
  columns: ({ answers, columns }) => requireColumns(answers, columns.key !== undefined),
  routes: ({ answers }) => requireRouteMeanings(answers),
};

export function stepPath(id: string, step: SetupStep): string {
  return `/setup/${id}/${step}`;
}

/** Anyone can open a later step by its address, so each one first checks the steps before it. */
export async function unfinishedBefore(step: SetupStep, progress: Progress): Promise<Unfinished | undefined> {
  for (const earlier of STEPS.slice(0, STEPS.indexOf(step))) {
    const { refusal } = await attempt(() => CHECKS[earlier]?.(progress));
    if (refusal) return { step: earlier, refusal };
  }
  return undefined;
}

/** One file may hold both sides, but an answer that is compared with itself is always right. */
export function checkSidesDiffer({ answers: { outputs, routing } }: Progress): void {
  const route = { field: routing.by === 'field' ? routing.field : undefined, key_field: routing.gold_field };
  const same = [...outputs.filter(isGraded), route].find(({ field, key_field }) => field && field === key_field);
  if (!same) return;
  const detail = `The key and the run are the same file, so ${quote(same.field!)} would be compared with itself and could never be wrong. Go back, and choose one column for the right answer and another for the workflow's.`;
  throw badAnswer(detail);
}

function checkRoutesAreFew(progress: Progress): void {
  const crowded = Object.values(routeColumns(progress)).find((column) => column && !column.counts);
  if (!crowded) return;
  const detail = `${quote(crowded.name)} has long texts or more than ${MOST_ROUTES} different values, so they cannot be routes. Is it the right column?`;
  throw badAnswer(detail);
}
