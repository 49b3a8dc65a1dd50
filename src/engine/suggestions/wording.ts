import type { Condition } from '../schemas/what-if.ts';
import { ANY_OUTPUT } from '../what-if/condition.ts';

/** A suggested policy's name, in words that someone can build in their workflow. */
export function nameRules(conditions: readonly Condition[]): string {
  const subjects = conditions.map(describe);
  return `Send ${subjects.join(subjects.some((subject) => subject.includes(' ')) ? ', or ' : ' or ')} to a person`;
}

function describe(condition: Condition): string {
  const { output, value, applied, confidence_at_least: least, confidence_below: limit, field, equals } = condition;
  if (field !== undefined) return `records whose ${field} is ${equals}`;
  return [
    value === undefined ? (output === ANY_OUTPUT ? 'any value' : `any ${output} value`) : String(value),
    applied !== undefined && (applied ? 'applied' : 'set aside'),
    least !== undefined && `at confidence ${least.toFixed(2)} or more`,
    limit !== undefined && `at confidence under ${limit.toFixed(2)}`,
  ]
    .filter(Boolean)
    .join(' ');
}
