import { sortedJson } from '../../engine/canonical.ts';
import type { Condition } from '../../engine/schemas/what-if.ts';
import { quote } from '../../engine/words.ts';
import { badAnswer } from '../common/fields.ts';

// People type a condition as one line, such as `judge = fail`, `score < 3` or `confidence of intent < 0.9`.

const CONFIDENCE = /^confidence of (.+?)\s*<\s*(\d*\.?\d+)$/i;
const BELOW = /^([^={]+?)\s*<\s*(-?\d*\.?\d+)$/;
const AT_LEAST = /^([^={]+?)\s*>=\s*(-?\d*\.?\d+)$/;
const EQUALS = /^([^=<>!{]+?)\s*=\s*([^=\s].*)$/;

/** A line that cannot be read is kept as it was typed, so that the form can show it again beside the refusal. */
export function conditionIn(line: string): unknown {
  const [confidence, below, atLeast, equals] = [CONFIDENCE, BELOW, AT_LEAST, EQUALS].map((form) => form.exec(line));
  if (confidence) return { output: confidence[1], confidence_below: Number(confidence[2]) };
  if (below) return { field: below[1], below: Number(below[2]) };
  if (atLeast) return { field: atLeast[1], at_least: Number(atLeast[2]) };
  if (equals) return { field: equals[1], equals: equals[2] };
  try {
    return JSON.parse(line);
  } catch {
    return line;
  }
}

/** A condition that does not fit a short line is shown as JSON, so that saving the form never changes it. */
export function lineOf(condition: Condition | string): string {
  if (typeof condition === 'string') return condition;
  const { output, confidence_below, field, below, at_least, equals } = condition;
  const lines = [
    `confidence of ${output} < ${confidence_below}`,
    `${field} < ${below}`,
    `${field} >= ${at_least}`,
    `${field} = ${equals}`,
  ];
  return lines.find((line) => sortedJson([conditionIn(line)]) === sortedJson([condition])) ?? JSON.stringify(condition);
}

export function checkConditions(conditions: readonly unknown[] = []): void {
  const unread = conditions.find((condition) => typeof condition === 'string');
  if (unread === undefined) return;
  const detail = `${quote(unread)} is not a rule. Write a field, then =, < or >=, then a value, such as judge = fail.`;
  throw badAnswer(detail);
}
