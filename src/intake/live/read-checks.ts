import { type Correction, correctedSlots } from '../../engine/live/correction.ts';
import { storedName } from '../../engine/live/stored-outputs.ts';
import { decimalOf } from '../../engine/outputs/number.ts';
import { type KeyRecord, NONE, type Slot } from '../../engine/records.ts';
import type { Verdict } from '../../engine/schemas/live.ts';
import { outputNamed, type Setup } from '../../engine/setup.ts';
import { noSuchOutput } from '../../engine/words.ts';
import { liveId } from '../../spelling/ids.ts';
import { asText } from '../../spelling/text.ts';
import { type Source, sourceOf } from '../cells/column.ts';
import { Vocabulary } from '../cells/vocabulary.ts';
import { isBlank } from '../fields.ts';
import { checkAnswers } from '../fit.ts';
import { answerReader, blankKeyRecord } from '../records/answers.ts';

/** Each value may have any form that a key's cell can have. */
interface GivenAnswer {
  id: string | number;
  outputs?: Record<string, unknown> | null;
  route?: string | null;
}

export interface GivenCheck extends GivenAnswer {
  verdict: Verdict;
  note?: string | null;
}

export interface ReadCheck {
  id: string;
  verdict: Verdict;
  correction: Correction;
  note: string | null;
}

export const NO_CHECK_RECORDED = 'No check was recorded.';

/** A right answer may go into the key, so it is held to the key's rules now, while whoever gave it can still mend it. */
export function readChecks(setup: Setup, given: readonly GivenCheck[]): ReadCheck[] {
  const source = sourceOf(setup, 'key', true);
  const checks = given.map((check, i) => ({
    id: liveId(asText(check.id)),
    verdict: check.verdict,
    correction: readCorrection(setup, source, check, i + 1),
    note: check.note || null,
  }));
  source.problems.refuseIfAny(422, NO_CHECK_RECORDED);
  return checks;
}

/** Whatever is wrong with the answer is added to the source's problems, and not thrown. */
export function readCorrection(setup: Setup, source: Source, given: GivenAnswer, line: number): Correction {
  const id = asText(given.id);
  const route = isBlank(given.route) ? undefined : routeNamed(setup, asText(given.route!));
  // Where an output is read from the route's field, the right route is that output's right value.
  const values = { ...(route && setup.routeOutput && { [setup.routeOutput.name]: route }), ...given.outputs };
  const read = Object.entries(values).flatMap(([name, value]): [string, readonly Slot[]][] => {
    const output = outputNamed(setup, name);
    if (output)
      return [[name, answerReader(source, output)({ row: { [output.keyField]: value ?? '' }, line, id }) ?? NONE]];
    const message = noSuchOutput(name, Object.keys(setup.config.outputs));
    source.problems.add({ code: 'unknown_output', message, record: id });
    return [];
  });
  const storedNames = Object.fromEntries(read.map(([name]) => [name, storedName(outputNamed(setup, name)!)]));
  const correction = {
    ...(read.length > 0 && { outputs: Object.fromEntries(read), storedNames, decimal: decimalOf(setup.config, 'key') }),
    ...(route && { route }),
  };
  checkAnswers(setup, [asKeyRecord(setup, id, correction)], source.problems);
  return correction;
}

export function asKeyRecord(setup: Setup, id: string, correction: Correction): KeyRecord {
  const slots = setup.outputs.map((output) => correctedSlots(correction, output) ?? NONE);
  return { ...blankKeyRecord(setup, id), route: correction.route ?? null, slots };
}

function routeNamed({ classes }: Setup, typed: string): string {
  return classes.has(typed) ? typed : (new Vocabulary(classes.keys()).inOtherCase(typed) ?? typed);
}
