import { showValue } from '../outputs/types.ts';
import type { Condition } from '../schemas/what-if.ts';
import { outputNamed, type Setup } from '../setup.ts';
import { ANY_OUTPUT } from './condition.ts';

/** Puts hold rules into words that someone can build their workflow from. */
export function nameRules(setup: Setup, conditions: readonly Condition[]): string {
  const subjects = conditions.map((condition) => describe(setup, condition));
  return `Send ${subjects.join(subjects.some((subject) => subject.includes(' ')) ? ', or ' : ' or ')} to a person`;
}

function describe(setup: Setup, condition: Condition): string {
  const { all, applied, confidence_at_least: least, confidence_below: limit } = condition;
  if (all) return all.map((part) => describe(setup, part)).join(' together with ');
  if (condition.field !== undefined) return describeField(condition);
  const bounds = [least !== undefined && `${inFull(least)} or more`, limit !== undefined && `under ${inFull(limit)}`];
  return [
    subjectOf(setup, condition),
    applied !== undefined && (applied ? 'applied' : 'set aside'),
    bounds.some(Boolean) && `at confidence ${bounds.filter(Boolean).join(' and ')}`,
  ]
    .filter(Boolean)
    .join(' ');
}

function describeField({ field, equals, below, at_least: least }: Condition): string {
  if (below !== undefined) return `records whose ${field} is under ${below}`;
  return `records whose ${field} is ${least === undefined ? equals : `${least} or more`}`;
}

/** Two outputs can share a value, so with several the output is named too. */
function subjectOf(setup: Setup, { output, value }: Condition): string {
  if (value === undefined) return output === ANY_OUTPUT ? 'any value' : `any ${output} value`;
  const named = outputNamed(setup, output!);
  if (!named) return String(value);
  const shown = showValue(named, String(value));
  return setup.outputs.length > 1 ? `${shown} in ${output}` : shown;
}

/** A confidence keeps all of its decimals, because rounding 0.799 would put it on the wrong side of a line. */
function inFull(confidence: number): string {
  return Number(confidence.toFixed(2)) === confidence ? confidence.toFixed(2) : String(confidence);
}
