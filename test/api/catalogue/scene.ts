import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { toWorkbook } from '../../intake/formats/writers.ts';
import { type Answer, caller, file, type Team } from '../../support/api.ts';

export const at = (value, confidence, more = {}) => ({ value, confidence, ...more });
export const times = (length, make) => Array.from({ length }, (_, i) => make(i));
export const csv = (text) => file(text, 'text/csv');
export const json = (text) => file(text, 'application/json');

export function workbook(sheets) {
  const { bytes, contentType } = toWorkbook(sheets);
  return file(bytes, contentType);
}

export const MAP = { SEND: 'auto', ASK: 'review', BLOCK: 'block', DROP: 'exclude' };
export const CONFIG = { outputs: { topics: { type: 'set' } }, routing: { gold_field: 'gold', map: MAP } };
export const GATE = { thresholds: { auto_publish: { topics: 0.8 } } };
export const KEY = [
  { id: 'A', gold: 'SEND', topics: ['x'] },
  { id: 'B', gold: 'ASK', topics: ['y'] },
];
/** Both records are right: A went out, and B went to a person. */
export const RUN = [
  { id: 'A', route: 'SEND', topics: [at('x', 0.9)] },
  { id: 'B', route: 'ASK', topics: [at('y', 0.6)] },
];

/** KEY or RUN, with changes to A and to B. */
export const keyWith = (...changes) => KEY.map((record, i) => ({ ...record, ...changes[i] }));
export const runWith = (...changes) => RUN.map((record, i) => ({ ...record, ...changes[i] }));

/** Requests to make of a new workflow. Each method gives a longer scene, and the last request's answer is the one judged. */
class Scene {
  constructor(readonly steps = []) {}

  send = (method, path, body?, options = {}) => new Scene([...this.steps, { method, path, body, ...options }]);
  get = (path) => this.send('GET', path);
  config = (changes) => this.send('PUT', '', { ...CONFIG, ...changes });
  key = (body, query = '') => this.send('POST', `/keys?${query}`, body);
  run = (body = RUN, name = 'r', version = 'v') => this.send('POST', `/runs?name=${name}&version=${version}`, body);
  part = (body, options?) => this.send('POST', '/runs/r/records', body, options);
  report = (body?) => this.run(body).get('/runs/r/report');

  async play(team: Team) {
    const workflow = `/v1/workflows/${randomUUID()}`;
    let answer: Answer;
    for (const [i, { method, path, body, mayFail }] of this.steps.entries()) {
      answer = await caller(team.admin, team.url)(method, path.startsWith('/v1/') ? path : workflow + path, body);
      if (i < this.steps.length - 1 && !mayFail) expect(answer.status, answer.text).toBeLessThan(300);
    }
    return answer;
  }
}

export const blank = new Scene();
export const given = (config = {}, key = KEY) => blank.config(config).key(key);
export const plain = given();

/** What each letter of a pattern did with a record whose answer is x, and which should go out. */
const DEEDS = {
  o: { route: 'SEND', topics: [at('x', 0.9)] },
  E: { route: 'SEND', topics: [at('z', 0.9)] },
  h: { route: 'ASK', topics: [at('z', 0.6)] },
  f: { route: 'ASK', topics: [], error: 'Timed out' },
};

/** A run from a pattern: o went out right, E is a silent error, h was wrong and held, and f is a failed call. */
export const runOf = (pattern) => [...pattern].map((letter, i) => ({ id: `R${i}`, ...DEEDS[letter] }));
export const keyOf = (length) => times(length, (i) => ({ id: `R${i}`, gold: 'SEND', topics: ['x'] }));
export const reportOf = (pattern, config = {}) => given(config, keyOf(pattern.length)).report(runOf(pattern));

/** Runs of one version, named a, b, c and so on. */
export const runs = (...patterns) =>
  patterns.reduce((scene, pattern, i) => scene.run(runOf(pattern), 'abcd'[i]), given({}, keyOf(patterns[0].length)));
export const discard = (scene, name, discarded) => scene.send('PATCH', `/runs/${name}`, { discarded });
export const CORRECTED = [keyWith({ topics: ['z'] }), 'reason=Corrected'];
