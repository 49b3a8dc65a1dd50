import { correctedSlots } from '../../engine/live/correction.ts';
import type { Verdict } from '../../engine/schemas/live.ts';
import type { Setup } from '../../engine/setup.ts';
import { validate } from '../../intake/validate.ts';
import type { ToCheck } from '../../services/live/checking.ts';
import { CheckRequest } from '../../services/schemas/live.ts';
import { changedControls } from '../answer-form/controls.tsx';
import { type AnswerField, OUTPUT_PREFIX, outputField, ROUTE_CONTROL } from '../answer-form/fields.ts';
import { joinGrids } from '../answer-form/grid.tsx';

export const VERDICT_WORDS: Record<Verdict, string> = {
  fine: 'Fine',
  needed_a_person: 'Needed a person',
  cant_tell: "Can't tell",
};

/** Each control starts as the workflow's answer, so that a checker changes only what is wrong. */
export function answerFields(setup: Setup, { given }: ToCheck): AnswerField[] {
  const outputs = setup.outputs.map((output) => outputField(setup, output, given[output.index]!));
  if (setup.goldField === undefined || setup.routeOutput) return outputs;
  // The route starts blank, as the one that was taken would say whether a person has seen the record.
  return [
    ...outputs,
    { name: ROUTE_CONTROL, label: 'Where it should have gone', cell: '', choices: ['', ...setup.classes.keys()] },
  ];
}

/** Someone who changes a check starts from the corrections that it has already made. */
export function answerSoFar(setup: Setup, { given, standing }: ToCheck): Record<string, string> {
  const correction = standing?.correction;
  const fields = setup.outputs.map((output) =>
    outputField(setup, output, (correction && correctedSlots(correction, output)) ?? given[output.index]!),
  );
  return {
    ...Object.fromEntries(fields.map(({ name, cell }) => [name, cell])),
    [ROUTE_CONTROL]: correction?.route ?? '',
    note: standing?.note ?? '',
  };
}

/** Only the parts that were changed count as corrections, since the others still hold the workflow's own answer. */
export function checkIn(values: URLSearchParams, id: string): CheckRequest {
  joinGrids(values);
  const changes = new Map(changedControls(values));
  const outputs = [...changes].flatMap(([name, cell]) =>
    name === ROUTE_CONTROL ? [] : [[name.slice(OUTPUT_PREFIX.length), cell]],
  );
  const check = {
    id,
    verdict: values.get('verdict'),
    outputs: Object.fromEntries(outputs),
    route: changes.get(ROUTE_CONTROL),
    note: values.get('note')?.trim() || undefined,
  };
  return validate(CheckRequest, check, 'check');
}
