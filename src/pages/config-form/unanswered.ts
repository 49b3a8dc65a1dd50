import { quote } from '../../engine/words.ts';
import { badAnswer } from '../common/fields.ts';
import type { Answers } from './answers.ts';
import { hasNamedRoutes, isGraded } from './config.ts';

// Without these checks the config would be refused in the API's words, or would take a default that nobody chose.

export function requireDecision({ routing }: Answers): void {
  if (!routing.by) throw badAnswer('Say how your workflow decides what a person sees.');
  if (routing.by === 'field' && !routing.field) throw badAnswer('Choose the column that holds the route taken.');
}

export function requireColumns({ ids, outputs, routing }: Answers, hasKey = true): void {
  if (!ids.predictions.some(Boolean) || (hasKey && !ids.key.some(Boolean)))
    throw badAnswer('Choose the column of the id. Each record needs one, and no two records may share it.');
  const graded = outputs.filter(isGraded);
  if (graded.some(({ field, key_field }) => !field || (hasKey && !key_field)))
    throw badAnswer("Choose both the right answer and the workflow's answer for each output, or leave the output out.");
  const untyped = graded.find(({ type }) => !type);
  if (untyped) throw badAnswer(`Choose the kind of answer that ${quote(untyped.field!)} holds.`);
  const gradesRoutes = routing.by === 'field' && (routing.gold_field !== undefined || !hasKey);
  if (graded.length === 0 && !gradesRoutes)
    throw badAnswer('Choose at least one output, or no record could ever be wrong.');
}

export function requireRouteMeanings(answers: Answers): void {
  const { routing, routes, otherRoutes, outputs } = answers;
  if (routing.by === 'gate' && outputs.filter(isGraded).every(({ gate }) => gate === undefined))
    throw badAnswer('Type the least confidence at which a record goes out unseen.');
  if (!hasNamedRoutes(answers)) return;
  const meanings = routes.flatMap(({ name, goes = otherRoutes }) => (name ? { name, goes } : []));
  const open = meanings.find(({ goes }) => !goes);
  if (open) throw badAnswer(`Say what the route ${quote(open.name)} means.`);
  if (routing.by === 'field' && !meanings.some(({ goes }) => goes === 'auto'))
    throw badAnswer('No route goes out unseen, so there could be no silent error. Mark the one that does.');
}
