import type { Condition } from '../schemas/what-if.ts';
import type { Setup } from '../setup.ts';
import { ANY_OUTPUT } from '../what-if/condition.ts';

/** A suggested policy's name, in words that someone can build in their workflow. */
export function nameRules(setup: Setup, conditions: readonly Condition[]): string {
  const subjects = conditions.map((condition) => describe(setup, condition));
  return `Send ${subjects.join(subjects.some((subject) => subject.includes(' ')) ? ', or ' : ' or ')} to a person`;
}

function describe(setup: Setup, condition: Condition): string {
  const { applied, confidence_at_least: least, confidence_below: limit, field, equals } = condition;
  if (field !== undefined) return `records whose ${field} is ${equals}`;
  return [
    subjectOf(setup, condition),
    applied !== undefined && (applied ? 'applied' : 'set aside'),
    least !== undefined && `at confidence ${least.toFixed(2)} or more`,
    limit !== undefined && `at confidence under ${limit.toFixed(2)}`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Two outputs can share a value, so with several the output is named too. */
function subjectOf(setup: Setup, { output, value }: Condition): string {
  if (value === undefined) return output === ANY_OUTPUT ? 'any value' : `any ${output} value`;
  return setup.outputs.length > 1 ? `${value} in ${output}` : String(value);
}
