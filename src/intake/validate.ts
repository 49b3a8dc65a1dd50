import type * as z from 'zod';
import { en } from 'zod/locales';
import { safeParse } from 'zod/mini';
import type { Code } from '../catalogue/catalogue.ts';
import { didYouMean, listSome, quote } from '../engine/words.ts';
import { LIMITS } from '../limits.ts';
import { Problems, Refusal } from '../refusal.ts';
import { isStorable, nestsDeeperThan } from './fields.ts';

/** Holds a config, a policy or another JSON body to its schema. A misspelt key is refused, with the nearest known one. */
export function validate<Schema extends z.core.$ZodType>(
  schema: Schema,
  body: unknown,
  subject: string,
): z.output<Schema> {
  // A condition's `all` takes two levels of JSON for each of its own, and sits a few levels down.
  if (nestsDeeperThan(body, 2 * LIMITS.nesting + 4))
    throw new Refusal(
      422,
      'nested_too_deep',
      `The ${subject} is nested more than ${LIMITS.nesting} levels deep, the limit.`,
    );
  const problems = new Problems();
  checkText(body, [], problems);
  // Compiling a parser costs more than it saves on one small body.
  const result = safeParse(schema, body, { error: explain, jitless: true });
  for (const issue of withoutWrongLengths(result.error?.issues ?? [])) {
    const code = issue.code === 'unrecognized_keys' ? 'unknown_setting' : 'bad_setting';
    problems.add(problemAt(issue.path, code, issue.message));
  }
  problems.refuseIfAny(422, `The ${subject} was refused.`);
  return result.data!;
}

/** zod measures whatever has a length, so text sent in place of a list would also be called too short a text. */
function withoutWrongLengths(issues: z.core.$ZodIssue[]): z.core.$ZodIssue[] {
  const placeOf = (issue: z.core.$ZodIssue): string => JSON.stringify(issue.path);
  const mistyped = new Set(issues.filter((issue) => issue.code === 'invalid_type').map(placeOf));
  return issues.filter((issue) => issue.code === 'invalid_type' || !mistyped.has(placeOf(issue)));
}

function problemAt(path: PropertyKey[], code: Code, message: string): { code: Code; message: string; field?: string } {
  const field = path.join('.');
  const sentence = /[.?]$/.test(message) ? message : `${message}.`;
  return field ? { code, field, message: `${field}: ${sentence}` } : { code, message: sentence };
}

function explain(issue: z.core.$ZodRawIssue): ReturnType<z.core.$ZodErrorMap> {
  if (issue.code === 'invalid_type' && issue.input === undefined) return 'this is required';
  if (issue.code === 'invalid_type' && issue.expected === 'object') return 'A JSON object is needed here';
  if (issue.code !== 'unrecognized_keys') return en().localeError(issue);
  const known = knownKeys(issue.inst as z.core.$ZodType);
  const unknown = issue.keys.slice(0, 5).map((key) => `${quote(key)} is not a setting here.${didYouMean(key, known)}`);
  return `${unknown.join(' ')} The settings are ${listSome(known, known.length)}.`;
}

function knownKeys({ _zod: { def } }: z.core.$ZodType): string[] {
  if ('shape' in def) return Object.keys(def.shape as object);
  return 'keyType' in def ? (def.keyType as z.ZodEnum).options.map(String) : [];
}

/** Names and notes reach columns that cannot hold every string, and a key called `__proto__` would be dropped. */
function checkText(value: unknown, path: string[], problems: Problems): void {
  if (typeof value === 'string' && !isStorable(value))
    problems.add(problemAt(path, 'bad_setting', 'holds a NUL or half of a character. Remove it'));
  if (typeof value !== 'object' || value === null) return;
  for (const [name, part] of Object.entries(value)) {
    if (name === '__proto__' || !isStorable(name))
      problems.add(problemAt(path, 'bad_setting', `${quote(name)} cannot be a name`));
    else checkText(part, [...path, name], problems);
  }
}
