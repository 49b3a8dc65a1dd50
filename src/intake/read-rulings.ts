import { isSet } from '../engine/keys/disputes.ts';
import { showAnswer } from '../engine/keys/key-changes.ts';
import { withField } from '../engine/keys/ruled-key.ts';
import { NOTHING_RECORDED, type ReadRuling } from '../engine/keys/rulings.ts';
import type { Slot } from '../engine/records.ts';
import type { NewRuling } from '../engine/schemas/rulings.ts';
import { firstName, type Output, outputNamed, type Setup } from '../engine/setup.ts';
import { noSuchOutput } from '../engine/words.ts';
import { Problems } from '../refusal.ts';
import { asText } from '../spelling/text.ts';
import { sourceOf } from './cells/column.ts';
import { isBlank } from './fields.ts';
import { checkAnswers } from './fit.ts';
import { answerReader, blankKeyRecord, goldRouteReader, howToFillIn } from './records/answers.ts';
import { readerOf } from './values/readers.ts';

type RulingSubject = Pick<ReadRuling, 'output' | 'value' | 'field' | 'slots'>;

/** Reads each ruling's value as that cell of the key's sheet would be read, or refuses the batch. */
export function readRulings(setup: Setup, batch: readonly NewRuling[]): ReadRuling[] {
  const problems = new Problems();
  const rulings = batch.flatMap((given) => {
    const id = asText(given.id);
    const meaning = meaningOf(setup, given);
    const { ruling, note = null, by = null, on = null } = given;
    if (typeof meaning !== 'string') return { id, ruling, note, by, on, ...meaning };
    problems.add({ code: 'bad_ruling', message: meaning, record: id });
    return [];
  });
  problems.refuseIfAny(422, NOTHING_RECORDED);
  return rulings;
}

// Each of these gives what the ruling means or, as text, why it cannot be made.

function meaningOf(setup: Setup, given: NewRuling): RulingSubject | string {
  if (given.ruling === 'set_route') return routeSet(setup, given.value);
  const output = outputNamed(setup, given.output);
  if (!output) return noSuchOutput(given.output, Object.keys(setup.config.outputs));
  if (given.ruling === 'set') return answerSet(setup, output, given.value);

  const value = firstName(output, asText(given.value));
  if (value === '') return 'the value is empty. Name the value to rule on.';
  const named = { output: output.name, value, field: output.keyField, slots: [value] };
  if (given.ruling === 'reject' || given.ruling === 'pending') return named;
  if (!isSet(output)) return `${output.name} is not a set. To replace its answer, use the ruling "set".`;
  if (given.ruling === 'remove') return named;
  const added = answerSet(setup, output, [value]);
  return typeof added === 'string' ? added : { ...added, value: firstName(output, added.slots[0] as string) };
}

function answerSet(setup: Setup, output: Output, value: unknown): RulingSubject | string {
  if (isBlank(value) && readerOf(output).needsValue) return `${output.name} cannot be empty. ${howToFillIn(output)}`;
  const source = sourceOf(setup, 'key', true);
  const field = output.keyField;
  const slots = answerReader(source, output)({ row: { [field]: value ?? '' }, line: 1 });
  if (!slots) return source.problems.listed[0]!.message;
  return whyNotListed(setup, field, slots) ?? { output: output.name, value: showAnswer(output, slots), field, slots };
}

/** Where the key has no routes of its own, the answer to the output that names the route is its route. */
function routeSet(setup: Setup, value: unknown): RulingSubject | string {
  const { goldField: field, routeOutput } = setup;
  if (field === undefined && routeOutput) {
    const meaning = answerSet(setup, routeOutput, value);
    return typeof meaning === 'string' ? meaning : { ...meaning, output: null };
  }
  if (field === undefined) return 'the key has no routes. Set routing.gold_field, and post the key with that column.';
  const source = sourceOf(setup, 'key', true);
  const route = goldRouteReader(source, setup)({ row: { [field]: value }, line: 1 });
  if (route === undefined) return source.problems.listed[0]!.message;
  return whyNotListed(setup, field, [route]) ?? { output: null, value: route, field, slots: [route] };
}

function whyNotListed(setup: Setup, field: string, slots: readonly Slot[]): string | undefined {
  const problems = new Problems();
  checkAnswers(setup, [withField(setup, blankKeyRecord(setup, ''), field, slots)], problems);
  return problems.listed[0]?.message;
}
