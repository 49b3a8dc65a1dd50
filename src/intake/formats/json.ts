import { quote } from '../../engine/words.ts';
import { LIMITS } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';
import { isRow } from '../fields.ts';
import type { Notes } from '../notes.ts';
import { checkContainerCount, checkRecordCount, noRecords } from './bounds.ts';
import { measureJson, repeatedName } from './json-scan.ts';
import { countOf, decodeText, lineAt, withPlainLineEnds } from './text.ts';
import type { Upload } from './upload.ts';

/** Looking for a repeated name costs more than parsing. People write short bodies, and a template shows at the start. */
const TYPED_LENGTH = 128 * 1024;
const START_LENGTH = 8 * 1024;
/** One level of a condition is an object and a list, and the body has levels of its own around it. */
const DEEPEST = 4 * LIMITS.nesting;
/** How many characters V8 quotes before an unexpected token. */
const QUOTED_BEFORE = 10;

/** A config, a policy or another body that holds no records, and that a recursive schema will check. */
export function parseJsonBody(upload: Upload): unknown {
  const text = decodeText(upload);
  if (measureJson(text).depth > DEEPEST)
    throw new Refusal(422, 'nested_too_deep', `The JSON is nested more than ${DEEPEST} levels deep. Flatten it.`);
  return parseDocument(text);
}

export function parseJsonRecords(upload: Upload, notes: Notes): unknown {
  const text = decodeText(upload, notes);
  if (text.trim() === '') throw noRecords();
  const body = parseDocument(text);
  if (typeof body !== 'string' || !/^\s*[[{]/.test(body)) return body;
  notes.add('json_in_string');
  return parseDocument(body);
}

export function parseJsonLines(upload: Upload, notes: Notes): { values: unknown[]; lines: number[] } {
  const text = withPlainLineEnds(decodeText(upload, notes));
  checkContainers(text);
  const values: unknown[] = [];
  const lines: number[] = [];
  let [line, counted] = [1, 0];
  for (const { 0: json, index } of text.matchAll(/\S[^\n]*/g)) {
    line += countOf('\n', text.slice(counted, index));
    counted = index + json.length;
    checkRecordCount(lines.push(line));
    values.push(parse(json, line));
    if (text.length <= TYPED_LENGTH || index < START_LENGTH) checkNames(json, values.at(-1), line);
  }
  return { values, lines };
}

function parseDocument(text: string): unknown {
  checkContainers(text);
  const value = parse(text, 1);
  checkNames(text, value, 1);
  return value;
}

/** A quick upper bound spares nearly every body the exact count. */
function checkContainers(text: string): void {
  if (countOf('{', text) + countOf('[', text) <= LIMITS.containers) return;
  checkContainerCount(measureJson(text).containers);
}

function checkNames(text: string, parsed: unknown, firstLine: number): void {
  const isShort = text.length <= TYPED_LENGTH;
  // Each name has a colon, so with as many names as colons, parsing lost none.
  if (isShort && countNames(parsed) === countOf(':', text)) return;
  const repeated = repeatedName(isShort ? text : text.slice(0, START_LENGTH));
  if (!repeated) return;
  const line = firstLine - 1 + lineAt(text, repeated.position);
  throw new Refusal(422, 'repeated_name', `One object has ${quote(repeated.name)} twice, on line ${line}. Keep one.`);
}

/** Without recursion, as the value may be nested to any depth. */
function countNames(value: unknown): number {
  let count = 0;
  for (const holders = [value]; holders.length > 0; ) {
    const holder = holders.pop();
    if (Array.isArray(holder)) for (let i = 0; i < holder.length; i++) holders.push(holder[i]);
    else if (isRow(holder))
      for (const name in holder) {
        count++;
        if (typeof holder[name] === 'object') holders.push(holder[name]);
      }
  }
  return count;
}

function parse(text: string, firstLine: number): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = positionOfError(message, text);
    const near = quote(text.slice(Math.max(0, position - 20), position + 20));
    const remedy = remedyFor(message, text, position);
    const line = firstLine - 1 + lineAt(text, position);
    throw new Refusal(400, 'invalid_json', `The JSON is broken on line ${line}, near ${near}. ${remedy}`);
  }
}

/** V8 gives a position, or quotes the text around an unexpected token, or has run off the end. */
function positionOfError(message: string, text: string): number {
  const [, token, cut, around] = /^Unexpected token '(.)', (\.\.\.)?"(.*)"(?:\.\.\.)? is not/s.exec(message) ?? [];
  if (token && around) return cut ? text.indexOf(around) + QUOTED_BEFORE : text.indexOf(token);
  return Number(/at position (\d+)/.exec(message)?.[1] ?? text.trimEnd().length);
}

function remedyFor(message: string, text: string, position: number): string {
  const [before, after] = [text.slice(0, position).trimEnd(), text.slice(position, position + 20)];
  if (after.startsWith('```')) return 'Remove the ``` marks around it.';
  if (/^\/[/*]/.test(after)) return 'Remove the comment: JSON has none.';
  if (/^(NaN|Infinity|undefined|None|True|False)/.test(after)) return 'Write a number, true, false or null there.';
  if (before.endsWith(',') && /^[\]}]/.test(after)) return 'Remove the comma before the closing bracket.';
  if (message.includes('after JSON'))
    return 'Put the records in one list, or send one to a line with the Content-Type application/x-ndjson.';
  if (after.trim() === '')
    return 'It stops short: close every quote and bracket. JSON that spans lines must be sent as application/json.';
  return 'Look for a missing quote, comma or bracket, or text put into a template without JSON.stringify.';
}
