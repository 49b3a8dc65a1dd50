import { LIMITS } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';
import type { Row } from '../fields.ts';
import type { Notes } from '../notes.ts';
import { checkContainerCount, checkRecordCount, noRecords } from './bounds.ts';
import { refuseJson, withoutPythonNumbers } from './json-faults.ts';
import { measureJson, tryParse } from './json-scan.ts';
import { decodeText, occurrencesOf, withPlainLineEnds } from './text.ts';
import type { Upload } from './upload.ts';

/** One level of a condition is an object and a list, and a body has levels of its own around its records. */
const DEEPEST = 4 * LIMITS.nesting;

/** Parses a config, a policy or another body that holds no records. */
export function parseJsonBody(upload: Upload): unknown {
  return parse(decodeText(upload), { allowsNaN: false }).value;
}

export function parseJsonRecords(upload: Upload, notes: Notes): unknown {
  const text = decodeText(upload, notes);
  if (text.trim() === '') throw noRecords();
  const { value } = parse(text);
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return value;
  notes.add('json_in_string');
  return parse(value).value;
}

export function parseJsonLines(upload: Upload, notes: Notes): { values: unknown[]; lines: number[] } {
  const text = withPlainLineEnds(decodeText(upload, notes));
  const values: unknown[] = [];
  const lines: number[] = [];
  let line = 1;
  let lineEnd = 0;
  let containersAbove = 0;
  for (const { 0: json, index } of text.matchAll(/\S[^\n]*/g)) {
    line += occurrencesOf('\n', text.slice(lineEnd, index));
    lineEnd = index + json.length;
    checkRecordCount(lines.push(line));
    const { value, containers } = parse(json, { line, containersAbove });
    values.push(value);
    containersAbove += containers;
  }
  return { values, lines };
}

/** The text is measured first, because parsing millions of empty lists would take the memory. */
function parse(
  text: string,
  { line = 1, containersAbove = 0, allowsNaN = true } = {},
): { value: unknown; containers: number } {
  const { containers, depth, names } = measureJson(text);
  checkContainerCount(containersAbove + containers);
  if (depth > DEEPEST) {
    const detail = `The JSON that starts on line ${line} is nested more than ${DEEPEST} levels deep. Flatten it.`;
    throw new Refusal(422, 'nested_too_deep', detail);
  }
  let json = text;
  let value = tryParse(json);
  if (value === undefined && allowsNaN) {
    json = withoutPythonNumbers(text);
    value = tryParse(json);
  }
  // A name that an object repeats is in the text twice, and in the value once.
  if (value === undefined || countNames(value) < names) refuseJson(json, line);
  return { value, containers };
}

function countNames(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 0;
  if (Array.isArray(value)) return value.reduce((sum: number, item) => sum + countNames(item), 0);
  let names = 0;
  for (const name in value) names += 1 + countNames((value as Row)[name]);
  return names;
}
