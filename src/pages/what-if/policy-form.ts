// A policy is written into a form's fields, and read back from them. The form is sent in the address, so that a policy
// can be linked to.
import { type Condition, Policy } from '../../engine/schemas/what-if.ts';
import { validate } from '../../intake/validate.ts';
import { LIMITS } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';

const POLICY_NAME = 'Your policy';

const RULE_PARTS = ['join', 'subject', 'value', 'state', 'least', 'under'] as const;

/** A rule is one row of the form, as it was typed. Its subject is `output/NAME` or `field/NAME`. */
export type Rule = Record<(typeof RULE_PARTS)[number], string>;

export function ruleField(row: number, part: keyof Rule): string {
  return `rule.${row}.${part}`;
}

/** Empty rows are left out, so that the others close up when one is cleared. */
export function rulesIn(values: URLSearchParams): Rule[] {
  const rows = Array.from({ length: LIMITS.conditions + 1 }, (_, row) => {
    const parts = RULE_PARTS.map((part) => [part, values.get(ruleField(row, part))?.trim() ?? '']);
    return Object.fromEntries(parts) as Rule;
  });
  return rows.filter(({ subject, value, least, under }) => subject !== REMOVE && (subject || value || least || under));
}

export const REMOVE = 'remove';

export function fieldsOfRules(rules: readonly Partial<Rule>[]): Record<string, string> {
  const fields = rules.flatMap((rule, row) => RULE_PARTS.map((part) => [ruleField(row, part), rule[part] ?? '']));
  return Object.fromEntries(fields.filter(([, text]) => text));
}

/** A row holds a condition that tests one thing, which every suggested condition does. */
export function ruleOf(condition: Condition): Partial<Rule> {
  const { output, field, value, equals, applied, confidence_at_least: least, confidence_below: under } = condition;
  return {
    subject: field === undefined ? `output/${output}` : `field/${field}`,
    value: (value ?? equals)?.toString(),
    state: applied === undefined ? '' : applied ? 'applied' : 'set_aside',
    least: least?.toString(),
    under: under?.toString(),
  };
}

export function policyIn(values: URLSearchParams): Policy | undefined {
  const floor = values.get('floor')?.trim();
  const parts = {
    hold_if: conditionsOf(rulesIn(values)),
    auto_publish: thresholdsIn(values, 'gate.'),
    auto_publish_cap: thresholdsIn(values, 'cap.'),
    floor: floor ? confidenceIn(floor, 'The floor') : undefined,
  };
  if (Object.values(parts).every((part) => part === undefined)) return undefined;
  return validate(Policy, { name: POLICY_NAME, ...parts }, 'policy');
}

/** "And" binds more tightly than "or": each row that starts with "or" begins a new condition. */
function conditionsOf(rules: readonly Rule[]): Condition[] | undefined {
  const groups: Condition[][] = [];
  for (const [row, rule] of rules.entries()) {
    if (row === 0 || rule.join !== 'and') groups.push([]);
    groups.at(-1)!.push(...clausesOf(rule, `Rule ${row + 1}`));
  }
  return groups.length === 0 ? undefined : groups.map((all) => (all.length === 1 ? all[0]! : { all }));
}

function clausesOf(rule: Rule, label: string): Condition[] {
  const [, kind, name] = /^(output|field)\/(.+)$/s.exec(rule.subject) ?? [];
  if (!name) throw refuse(`${label} does not say what to look at. Choose an output or a field.`);
  if (rule.least && rule.under && Number(rule.least) >= Number(rule.under))
    throw refuse(`${label} can never hold: nothing is at least ${rule.least} and under ${rule.under}.`);
  return kind === 'output' ? [outputClause(name, rule, label)] : fieldClauses(name, rule, label);
}

function outputClause(output: string, { value, state, least, under }: Rule, label: string): Condition {
  return {
    output,
    value: value || undefined,
    applied: state ? state === 'applied' : undefined,
    confidence_at_least: least ? confidenceIn(least, label) : undefined,
    confidence_below: under ? confidenceIn(under, label) : undefined,
  };
}

function fieldClauses(field: string, { value, state, least, under }: Rule, label: string): Condition[] {
  if (state)
    throw refuse(`${label} looks at the field ${field}, and only an output's values are applied or set aside.`);
  if (!value && !least && !under) throw refuse(`${label} needs a value or a limit for the field ${field}.`);
  return [
    ...(value ? [{ field, equals: value }] : []),
    ...(least ? [{ field, at_least: Number(least) }] : []),
    ...(under ? [{ field, below: Number(under) }] : []),
  ];
}

function thresholdsIn(values: URLSearchParams, prefix: string): Record<string, number> | undefined {
  const given = [...values]
    .filter(([name, text]) => name.startsWith(prefix) && text.trim())
    .map(([name, text]) => [name.slice(prefix.length), confidenceIn(text, `The gate on ${name.slice(prefix.length)}`)]);
  return given.length === 0 ? undefined : Object.fromEntries(given);
}

function confidenceIn(text: string, label: string): number {
  const confidence = Number(text);
  if (confidence >= 0 && confidence <= 1) return confidence;
  throw refuse(`${label} takes a confidence from 0 to 1. For 85%, type 0.85.`);
}

function refuse(detail: string): Refusal {
  return new Refusal(422, 'bad_policy', detail);
}
