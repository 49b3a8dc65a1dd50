import type { Meaning, WhyUnreadable } from '../../engine/outputs/meaning.ts';
import type { Side } from '../../engine/outputs/output.ts';
import { typeOf } from '../../engine/outputs/types.ts';
import type { Setup } from '../../engine/setup.ts';
import { quote } from '../../engine/words.ts';
import type { Problem, Problems } from '../../refusal.ts';

/** A key's value must have a meaning. A run's need not, as that is the workflow's mistake, but it must not have two. */
export function meaningProblem(
  read: Meaning,
  text: string,
  field: string,
  side: Side,
): (Problem & Pick<WhyUnreadable, 'code'>) | undefined {
  if (read.meaning !== undefined || (side === 'run' && read.why.code === 'unreadable_value')) return undefined;
  return { code: read.why.code, message: `${quote(text)} in ${field} ${read.why.advice}`, field };
}

/** Values were checked when they were read. A later config can still leave them in doubt, by dropping a date's order. */
export function checkStoredMeanings(
  setup: Setup,
  side: Side,
  record: string,
  valuesOf: (output: number) => readonly string[],
  problems: Problems,
): void {
  for (const output of setup.outputs)
    for (const { text, reader } of valuesOf(output.index).flatMap((value) => typeOf(output).cells(output, value))) {
      const field = side === 'key' ? output.keyField : output.field;
      const problem = meaningProblem(reader.read(text, side), text, field, side);
      if (problem) problems.add({ ...problem, record });
    }
}
