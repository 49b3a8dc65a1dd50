import { createScanner, printParseErrorCode, visit } from 'jsonc-parser';
import { quote } from '../../engine/words.ts';
import { LIMITS } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';
import { holdsCredential } from '../records/credentials.ts';
import { type Edit, lineAt, withEdits } from './text.ts';

// `JSON.parse` does not say where a text is broken, and keeps the last of two equal names without a word. A slower
// parser is asked about the few texts that need it.

/** NaN is how pandas says that a value is missing. JSON's way to write infinity is a number that is too large. */
const PYTHON_NUMBERS = new Map([
  ['NaN', 'null'],
  ['Infinity', '1e999'],
]);
const QUOTED_AROUND = 20;

/** Python writes `NaN`, `Infinity` and `-Infinity` into JSON, which has no such words. */
export function withoutPythonNumbers(text: string): string {
  return withEdits(text, pythonNumbersIn(text));
}

function* pythonNumbersIn(text: string): Generator<Edit> {
  const scanner = createScanner(text);
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const start = scanner.getTokenOffset();
    const end = scanner.getPosition();
    const replacement = PYTHON_NUMBERS.get(text.slice(start, end));
    if (replacement) yield { start, end, replacement };
  }
}

/** Refuses a text for its first mistake or repeated name. */
export function refuseJson(text: string, firstLine: number): never {
  const lineOf = (position: number): number => firstLine - 1 + lineAt(text, position);
  const broken = (position: number, isAfterEnd: boolean): Refusal => {
    const remedy = remedyFor(text.slice(0, position).trimEnd(), text.slice(position), isAfterEnd);
    const place = `line ${lineOf(position)}, ${describePlace(text, position)}`;
    return new Refusal(400, 'invalid_json', `The JSON is broken on ${place}. ${remedy}`);
  };
  const end = text.trimEnd().length;
  const openObjects: Set<string>[] = [];
  visit(
    text,
    {
      onObjectBegin: () => void openObjects.push(new Set()),
      onObjectEnd: () => openObjects.pop(),
      onObjectProperty(name, position) {
        const names = openObjects.at(-1)!;
        if (names.has(name)) throw repeatedName(name, lineOf(position));
        names.add(name);
      },
      onError(error, position, length) {
        const kind = printParseErrorCode(error);
        const isCutOff = kind === 'UnexpectedEndOfString' && position + length >= end;
        throw broken(isCutOff ? end : Math.min(position, end), kind === 'EndOfFileExpected');
      },
    },
    { disallowComments: true },
  );
  throw broken(0, false);
}

/** A refusal is kept for the run's readers, so it must not quote a piece of a credential. */
function describePlace(text: string, position: number): string {
  const around = (before: number): string => text.slice(Math.max(0, position - before), position + QUOTED_AROUND);
  if (!holdsCredential(around(LIMITS.textLength))) return `near ${quote(around(QUOTED_AROUND))}`;
  return `at character ${position - text.lastIndexOf('\n', position - 1)}`;
}

function repeatedName(name: string, line: number): Refusal {
  return new Refusal(422, 'repeated_name', `One object has ${quote(name)} twice, on line ${line}. Keep one.`);
}

function remedyFor(before: string, after: string, isAfterEnd: boolean): string {
  if (after.startsWith('```')) return 'Remove the ``` marks around it.';
  if (/^\/[/*]/.test(after)) return 'Remove the comment: JSON has none.';
  if (/^(NaN|nan|-?Infinity|undefined|None|True|False)/.test(after))
    return 'Write a number, true, false or null there.';
  if (before.endsWith(',') && /^[\]}]/.test(after)) return 'Remove the comma before the closing bracket.';
  if (isAfterEnd)
    return 'Put the records in one list, or send one to a line with the Content-Type application/x-ndjson.';
  if (after.trim() === '')
    return 'It stops short: close every quote and bracket. JSON that spans lines must be sent as application/json.';
  return 'Look for a missing quote, comma or bracket, or text put into a template without JSON.stringify.';
}
