import { addRun, newSide } from '../../src/engine/comparison/side.ts';
import { compileSetup } from '../../src/engine/compile-setup.ts';
import { headlineOf } from '../../src/engine/headline.ts';
import { judgeRun } from '../../src/engine/judgment.ts';
import { byId, mergeRepeats, tidySlots } from '../../src/engine/records.ts';
import { buildReport } from '../../src/engine/report/report.ts';
import { whyUnusable } from '../../src/engine/report/usable.ts';
import { Refusal } from '../../src/refusal.ts';

/** One record, with both of its sides. Semicolons part the outputs, which come in the order of their names. */
export interface Case {
  id?: string;
  went?: string;
  gold?: string;
  /** `a@0.9` is applied, `-a` set aside, `^a` inherited and `?a` declined. */
  said?: string;
  /** `a b|c` is two slots, the second filled by either value. */
  key?: string;
  failed?: boolean;
  fields?: Record<string, string | string[]>;
  traps?: string[];
  groups?: string[][];
  copyOf?: string;
  inputs?: string[];
}

const ROUTES = { SEND: 'auto', ALSO_SEND: 'auto', ASK: 'review', STOP: 'block', DROP: 'exclude' };
export const GOLD = { routing: { gold_field: 'gold' } };
export const SET = { type: 'set' };
export const LABEL = { type: 'label', labels: ['a', 'b', 'c'] };
export const DECLINING = { ...LABEL, decline: { values: ['unsure'] } };
export const ORDINAL = { type: 'ordinal', labels: [1, 2, 3, 4] };

export const CLEAN = { said: 'a', key: 'a' };
export const WRONG = { said: 'x', key: '' };

/** One set output, `tags`, and a route of each class, unless the config says otherwise. */
export function setupFor(config = {}) {
  return compileSetup({ outputs: { tags: SET }, ...config, routing: { map: ROUTES, ...config.routing } });
}

export function gate(threshold, more = {}) {
  return { thresholds: { auto_publish: { tags: threshold }, ...more } };
}

export function times(count: number, one: Case): Case[] {
  return Array.from({ length: count }, () => one);
}

export function keyOf(cases: Case[]) {
  return cases
    .map(({ id, gold = null, key = '', traps = [], groups = [], copyOf = null, inputs = [] }, i) => ({
      id: id ?? idAt(i),
      route: gold,
      slots: perOutput(key).map((slots) => tidySlots(slots.map((slot) => slot.split('|')))),
      traps,
      groups,
      duplicateOf: copyOf,
      inputs,
    }))
    .sort(byId);
}

export function runOf(cases: Case[]) {
  return cases
    .map(({ id, went = 'SEND', said = '', failed = false, fields = {} }, i) => ({
      id: id ?? idAt(i),
      route: went,
      failed,
      values: perOutput(said).map((values) => mergeRepeats(values.map(stated))),
      fields,
    }))
    .sort(byId);
}

export function stated(text: string) {
  const [, mark, value, confidence] = /^([-^?]?)([^@]*)@?(.*)$/.exec(text)!;
  return {
    value,
    confidence: confidence ? Number(confidence) : null,
    applied: mark !== '-' && mark !== '?',
    inherited: mark === '^',
    declined: mark === '?',
  };
}

export function graded(config, cases: Case[]) {
  const setup = setupFor(config);
  const key = keyOf(cases);
  return { setup, key, judgments: judgeRun(setup, key, runOf(cases)) };
}

export function reportOf(config, cases: Case[], warnings = []) {
  const { setup, judgments } = graded(config, cases);
  return buildReport(setup, judgments, { run: 'run', key: 'key', config: 'config', inputs_checked: true, warnings });
}

/** One side of a comparison, from each run's judgments by the run's name. */
export function sideOf(setup, runs: Record<string, unknown[]>, version = null) {
  const side = newSide({ key: 'key', config: 'config' }, version);
  for (const [name, judgments] of Object.entries(runs)) {
    const unusable = whyUnusable({ headline: headlineOf(setup, judgments), warnings: [] });
    addRun(setup, side, { name, fingerprint: name, size: judgments.length, unusable }, judgments);
  }
  return side;
}

export function fraction(rate) {
  return rate && `${rate.count}/${rate.of}`;
}

export function codes(messages) {
  return messages.map((message) => message.code);
}

export function refusalOf(attempt: () => unknown) {
  try {
    attempt();
  } catch (error) {
    if (error instanceof Refusal) return { status: error.status, code: error.code, detail: error.message };
    throw error;
  }
  throw new Error('Nothing was refused.');
}

/** r0 to r9, then s00010 and on, so that id order is the order given. */
function idAt(i: number) {
  return i < 10 ? `r${i}` : `s${String(i).padStart(5, '0')}`;
}

function perOutput(text: string) {
  return text.split(';').map((part) => part.split(' ').filter(Boolean));
}
