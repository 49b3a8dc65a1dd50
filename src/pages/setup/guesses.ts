import type { RouteClass } from '../../engine/codes.ts';
import { looksLikeAnId } from '../../intake/formats/names.ts';
import type { Column } from '../../intake/survey.ts';
import { guessMarks } from './marks.ts';
import type { OutputPick, Picks } from './picks.ts';

// A guess only fills in a form. A person confirms it, and then sees the dry run.

const ROUTE = /route|routing|decision|verdict|action|outcome|status|destination|queue/i;
const EXPECTED = /expected|gold|correct|true|should/i;
const FAILED_CALL = ['error', 'scored'];
const INPUT = /^(input|text|message|body|content|title|subject|description|question|prompt)$/i;
const SIDE = /^(expected|gold|correct|true|key|predicted|output|model|ai)[\s_-]+/i;

/** In order: "auto_reject" is a block, and neither "do_not_publish" nor "send to legal" gets a guess at all. */
const ROUTE_WORDS: [RegExp, RouteClass | undefined][] = [
  [/(^|[^a-z])(no|non|not|never|un|don.?t|can.?t|cannot)([^a-z]|$)|^(un|disa)/i, undefined],
  [/dup/i, 'exclude'],
  [/review|escalat|human|manual|moderat|editor|hold|check|flag|^ask|agent/i, 'review'],
  [/block|reject|remove|deny|spam|drop|discard/i, 'block'],
  [/[^a-z](to|for)[^a-z]|pending|await|need/i, undefined],
  [/auto|publish|^pass|approve|^send|^answer|accept|allow|clean|^ok$/i, 'auto'],
];

export function guessPicks(key: Column[], run: Column[]): Picks {
  const id = guessId(key, run);
  const stated = run.filter((column) => !EXPECTED.test(column.name));
  const route = named(stated, /^route$/i) ?? named(stated, ROUTE);
  const routes = key.filter((column) => ROUTE.test(column.name));
  const gold = named(routes, EXPECTED) ?? routes[0]?.name;
  const trap = named(key, /(^|[\s._-])traps?$/i);
  const duplicateOf = named(key, /duplicate.?of/i);
  const taken = new Set([id, route, gold, trap, duplicateOf, ...FAILED_CALL].map((name) => name && stemOf(name)));
  const rest = key.filter((column) => !taken.has(stemOf(column.name)));
  const inputs = rest.filter((column) => isInput(column, run));
  const others = rest.filter((column) => !inputs.includes(column));
  const outputs = answersAmong(others, key, run).flatMap((column) => guessOutput(column, run) ?? []);
  const marks = guessMarks(outputs, key, run);
  return {
    id: id ?? '',
    route: route ?? '',
    gold,
    trap,
    duplicateOf,
    outputs: withLoneConfidence(outputs, run, marks.decimal),
    inputs: inputs.map((column) => column.name),
    groups: [],
    ...marks,
  };
}

export function guessClass(route: string): RouteClass | undefined {
  return ROUTE_WORDS.find(([words]) => words.test(route))?.[1];
}

/** The names of the value and the confidence inside a column's value objects, where they are not the usual ones. */
export function guessInnerNames({ innerNames }: Column): { value_key?: string; confidence_key?: string } {
  const confidence = innerNames.find((name) => /conf|score|prob/i.test(name));
  const value = innerNames.find((name) => name !== confidence && name !== 'applied');
  return {
    value_key: innerNames.includes('value') ? undefined : value,
    confidence_key: innerNames.includes('confidence') ? undefined : confidence,
  };
}

/** An input may be unique too, but a shared report shows ids. */
function guessId(key: Column[], run: Column[]): string | undefined {
  const inBoth = run.filter((column) => key.some((other) => stemOf(other.name) === stemOf(column.name)));
  const unique = inBoth.filter(({ cells }) => new Set(cells).size === cells.length);
  return (
    named(inBoth, /^id$/i) ??
    (unique.find((column) => looksLikeAnId(column.name)) ?? unique.find((column) => !isInput(column, key)))?.name
  );
}

/** In one file that holds both sides, every column has a twin, and only those named as answers are answers. */
function answersAmong(columns: Column[], key: Column[], run: Column[]): Column[] {
  const holdsBoth = key.some(({ name }) => EXPECTED.test(name) && run.some((other) => other.name === name));
  const marked = columns.filter(({ name }) => EXPECTED.test(name));
  return holdsBoth && (marked.length > 0 || key.length === run.length) ? marked : columns;
}

function guessOutput(answer: Column, run: Column[]): OutputPick | undefined {
  const twins = run.filter((column) => stemOf(column.name) === stemOf(answer.name));
  // A file that holds both sides has the answer's own column too, and it is not what the workflow said.
  const stated = twins.find((column) => column.name !== answer.name) ?? twins[0];
  if (!stated) return undefined;
  const isSet = answer.isList || stated.isList || answer.cells.some((cell) => /^$|[|,;\n]/.test(cell));
  const beside = run.filter((column) => column !== stated && stemOf(column.name).includes(stemOf(stated.name)));
  const extra = isSet
    ? (named(beside, /aside|rejected/i) ?? named(run, /^set.?aside$/i))
    : named(beside, /conf|score/i);
  return { key: answer.name, run: stated.name, type: isSet ? 'set' : 'label', extra };
}

/** A column called just `confidence` goes with the only label, if its numbers run from 0 to 1. */
function withLoneConfidence(outputs: OutputPick[], run: Column[], decimal = '.'): OutputPick[] {
  const isShare = (cell: string): boolean => /^(0(\.\d+)?|1(\.0+)?)?$/.test(cell.replace(decimal, '.'));
  const shares = run.filter(({ cells }) => cells.every(isShare));
  const confidence = named(shares, /(^|\.)confidence$/i);
  const labels = outputs.filter((output) => output.type !== 'set');
  if (labels.length !== 1) return outputs;
  return outputs.map((output) => (output === labels[0] ? { ...output, extra: output.extra ?? confidence } : output));
}

/** Prose, or a column that is called an input. Prose that the other file words otherwise is an answer, not an input. */
function isInput({ name, cells, isList }: Column, otherFile: Column[]): boolean {
  if (INPUT.test(name.split('.').at(-1)!) || /^input\./i.test(name)) return true;
  const isProse = !isList && cells.filter((cell) => cell.split(/\s+/, 6).length > 5).length > cells.length / 2;
  const twin = otherFile.find((column) => stemOf(column.name) === stemOf(name));
  return (
    isProse &&
    !EXPECTED.test(name) &&
    !/note|reason|why|comment/i.test(name) &&
    (!twin || twin.cells.some((cell) => cells.includes(cell)))
  );
}

function named(columns: Column[], pattern: RegExp): string | undefined {
  return columns.find((column) => pattern.test(column.name))?.name;
}

/** `Expected topics` and `output.topics` are both about topics. */
function stemOf(name: string): string {
  return name
    .split('.')
    .at(-1)!
    .replace(SIDE, '')
    .replace(/[\s_-]/g, '')
    .toLowerCase();
}
