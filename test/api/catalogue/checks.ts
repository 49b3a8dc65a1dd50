import { expect } from 'vitest';
import { expectRefusal } from '../../support/api.ts';
import { codesOf } from '../../support/workflows.ts';

// A case's `stage` makes a scene from a value. It is played with one that is at fault, and with its nearest neighbour.

async function accepted(scene, team) {
  const answer = await scene.play(team);
  expect(answer.status, answer.text.slice(0, 500)).toBeLessThan(400);
  return answer.body;
}

/** The message must hold the words by itself, as n8n shows nothing else. */
export const refused = (status, words, stage, faulty, neighbour) => ({
  action: 'refuses',
  async check(code, team) {
    const problem = expectRefusal(await stage(faulty).play(team), status, words);
    expect(problem.code, problem.detail).toBe(code);
    await accepted(stage(neighbour), team);
  },
});

/** The untidy upload must come to the very content of the tidy one. */
export const tidied = (stage, untidy, tidy) => ({
  action: 'tidies',
  async check(code, team) {
    const [noted, clean] = [await accepted(stage(untidy), team), await accepted(stage(tidy), team)];
    expect(codesOf(noted.notes)).toContain(code);
    expect(codesOf(clean.notes)).not.toContain(code);
    expect(noted.fingerprint).toMatch(/^[0-9a-f]{64}$/);
    expect(noted.fingerprint).toBe(clean.fingerprint);
  },
});

const flagged = (action, messagesOf) => (stage, faulty, neighbour) => ({
  action,
  async check(code, team) {
    expect(codesOf(messagesOf(await accepted(stage(faulty), team)))).toContain(code);
    expect(codesOf(messagesOf(await accepted(stage(neighbour), team)))).not.toContain(code);
  },
});

export const warned = flagged('warns', (body) => body.warnings);
export const stopped = flagged('stops', (body) => body.regressions ?? body.release.reasons);

export const alwaysNoted = (scene) => ({
  action: 'warns',
  check: async (code, team) => expect(codesOf((await accepted(scene, team)).notes)).toContain(code),
});

export const counted = (scene, expected) => ({
  action: 'counts',
  check: async (_, team) => expect(await accepted(scene, team)).toMatchObject(expected),
});

/** Each upload must come to the very content of the first. */
export const readAlike = (stage, first, ...others) => ({
  action: 'counts',
  async check(_, team) {
    const { fingerprint } = await accepted(stage(first), team);
    expect(fingerprint).toMatch(/^[0-9a-f]{64}$/);
    for (const other of others) expect((await accepted(stage(other), team)).fingerprint).toBe(fingerprint);
  },
});

export const rate = (count, of) => ({ count, of });
export const errors = (count, of) => ({ headline: { silent_error_rate: rate(count, of) } });
