import { quote } from '../../engine/words.ts';
import { Refusal } from '../../refusal.ts';
import type { Answers } from './answers.ts';
import { hasNamedRoutes, isGraded } from './config.ts';

// A config that lacks one of these would be refused too, or would fall back on a default that nobody chose.

export function requireDecision({ routing }: Answers): void {
  if (!routing.by) refuse('Say how your workflow decides what a person sees.');
  if (routing.by === 'field' && !routing.field) refuse('Choose the column that holds the route taken.');
}

export function requireColumns({ ids, outputs, routing }: Answers, hasKey = true): void {
  if (!ids.predictions.some(Boolean) || (hasKey && !ids.key.some(Boolean)))
    refuse('Choose the column of the id. Each record needs one, and no two records may share it.');
  const graded = outputs.filter(isGraded);
  if (graded.some(({ field, key_field }) => !field || (hasKey && !key_field)))
    refuse("Choose both the right answer and the workflow's answer for each output, or leave the output out.");
  const untyped = graded.find(({ type }) => !type);
  if (untyped) refuse(`Choose the kind of answer that ${quote(untyped.field!)} holds.`);
  const gradesRoutes = routing.by === 'field' && (routing.gold_field !== undefined || !hasKey);
  if (graded.length === 0 && !gradesRoutes) refuse('Choose at least one output, or no record could ever be wrong.');
}

export function requireRouteMeanings(answers: Answers): void {
  const { routing, routes, otherRoutes, outputs } = answers;
  if (routing.by === 'gate' && outputs.filter(isGraded).every(({ gate }) => gate === undefined))
    refuse('Type the least confidence at which a record goes out unseen.');
  if (!hasNamedRoutes(answers)) return;
  const meanings = routes.flatMap(({ name, goes = otherRoutes }) => (name ? { name, goes } : []));
  const open = meanings.find(({ goes }) => !goes);
  if (open) refuse(`Say what the route ${quote(open.name)} means.`);
  if (routing.by === 'field' && !meanings.some(({ goes }) => goes === 'auto'))
    refuse('No route goes out unseen, so there could be no silent error. Mark the one that does.');
}

function refuse(detail: string): never {
  throw new Refusal(422, 'bad_setting', detail);
}
