import { describe, expect, it } from 'vitest';
import { describeJudgment } from '../../src/engine/findings.ts';
import { whyConfigShowsNoError, whyKeyShowsNoError } from '../../src/engine/no-error-possible.ts';
import { requirePlacesSettled } from '../../src/engine/routes.ts';
import { whatIf } from '../../src/engine/what-if/what-if.ts';
import { fraction, GOLD, graded, keyOf, refusalOf, reportOf, setupFor } from './builders.ts';

const typesOf = (config, cases) => {
  const { setup, judgments } = graded(config, cases);
  return judgments.map((judged) => describeJudgment(setup, judged).types.join());
};
const same = (lists) => ({ routing: { ...GOLD.routing, same: lists } });
const router = (more = {}) => ({ outputs: { team: { type: 'label', field: 'route' } }, ...more });
const routed = (went, key, more = {}) => ({ went, said: went, key, ...more });

describe('with a gold field', () => {
  const queues = [
    { went: 'ALSO_SEND', gold: 'SEND' },
    { went: 'ALSO_SEND', gold: 'ALSO_SEND' },
  ];

  it('counts the wrong queue when the key uses two', () => expect(typesOf(GOLD, queues)).toEqual(['SP-MISROUTED', '']));

  it('ignores names when the key uses one', () => expect(typesOf(GOLD, queues.slice(0, 1))).toEqual(['']));

  it('joins routes that mean one place', () =>
    expect(typesOf(same([['SEND', 'ALSO_SEND']]), queues)).toEqual(['', '']));

  it('ignores names when only values count', () =>
    expect(typesOf({ ...GOLD, wrong_when: 'any_mismatch' }, queues)).toEqual(['', '']));

  it('credits a rule that holds a misrouted record', () => {
    const { setup, judgments } = graded(GOLD, queues);
    const policies = [{ name: 'p', hold_if: [{ field: 'id', equals: 'r0' }] }];
    const [row] = whatIf(setup, 'run', judgments, { policies }).rows;
    expect([fraction(row.headline.silent_error_rate), fraction(row.headline.review_precision)]).toEqual(['0/1', '1/1']);
  });
});

describe('a router, whose label is its route', () => {
  it.each([
    ['the right queue', routed('SEND', 'SEND'), ''],
    ['the wrong queue', routed('ALSO_SEND', 'SEND'), 'SP-MISROUTED'],
    ['a queue for what needed a person', routed('SEND', 'ASK'), 'SP-SHOULD-REVIEW'],
    ['a queue for what should be blocked', routed('SEND', 'STOP'), 'SP-FORBIDDEN'],
    ['a queue for a label that is no route', routed('SEND', 'other'), 'SP-MISROUTED'],
    ['a block of what was wanted', routed('STOP', 'SEND'), 'SO-FALSE-BLOCK'],
  ])('judges %s', (_, record, types) => {
    expect(typesOf(router(), [record])).toEqual([types]);
    expect(typesOf(router({ wrong_when: 'any_mismatch' }), [record])).toEqual([types]);
  });

  it('takes the place from its label when the gold field says only that it may go out', () => {
    const cases = [routed('ALSO_SEND', 'ALSO_SEND', { gold: 'SEND' }), routed('SEND', 'ALSO_SEND', { gold: 'SEND' })];
    const { silent_errors } = reportOf(router(GOLD), cases);
    expect(silent_errors.records).toMatchObject([{ id: 'r1', expected_route: 'ALSO_SEND', severity: 'high' }]);
  });

  it('counts a queue for a record whose set is empty in the key', () => {
    const config = { outputs: { team: { type: 'set', field: 'route' } } };
    expect(typesOf(config, [routed('SEND', ''), routed('ASK', '')])).toEqual(['SP-MISROUTED', '']);
  });

  it('knows its routes as values, though the key never uses them', () =>
    expect(reportOf(router(), [routed('ASK', 'SEND')]).warnings).toEqual([]));

  it('reads equivalents as one place, with one class', () => {
    const config = router({
      equivalents: {
        team: [
          ['sales', 'SEND'],
          ['human', 'ASK'],
        ],
      },
    });
    expect(typesOf(config, [routed('SEND', 'sales'), routed('SEND', 'human')])).toEqual(['', 'SP-SHOULD-REVIEW']);
  });

  it('calls a review needless when the key names a queue', () =>
    expect(reportOf(router(), [routed('ASK', 'SEND'), routed('ASK', 'ASK')]).headline.needless_reviews).toBe(1));
});

describe("a key's second route out", () => {
  const grading = (config, ...routes) => ({ setup: setupFor(config), key: keyOf(routes.map((gold) => ({ gold }))) });
  const one = grading(GOLD, 'SEND', 'ASK');

  it('is refused until routing.same is set', () => {
    const refusal = refusalOf(() => requirePlacesSettled(one, grading(GOLD, 'SEND', 'ALSO_SEND')));
    expect(refusal).toMatchObject({ code: 'second_auto_route', detail: expect.stringContaining('SEND, ALSO_SEND') });
    expect(() => requirePlacesSettled(one, grading(same([]), 'SEND', 'ALSO_SEND'))).not.toThrow();
  });

  it('is no news in a key that had two', () => {
    const two = grading(GOLD, 'SEND', 'ALSO_SEND');
    expect(() => requirePlacesSettled(two, two)).not.toThrow();
  });
});

describe('a set-up in which nothing can be wrong', () => {
  const routesOnly = (routing) => ({ wrong_when: 'gold_route', routing });
  const twoQueues = { gold_field: 'gold', map: { a: 'auto', b: 'auto' } };

  it.each([
    ['values never count, and the key has no routes', routesOnly({}), 'gold_field'],
    ['there is one route', routesOnly({ gold_field: 'gold', map: { a: 'auto' } }), 'same place'],
    ['all routes are one place', routesOnly({ ...twoQueues, same: [['a', 'b']] }), 'same place'],
    ['a router has one queue', router({ routing: { map: { a: 'auto' } } }), 'only output is the route'],
  ])('is found when %s', (_, config, words) => expect(whyConfigShowsNoError(setupFor(config))).toContain(words));

  it.each([routesOnly(twoQueues), router(), {}])('is not found in %j', (config) =>
    expect(whyConfigShowsNoError(setupFor(config))).toBeUndefined(),
  );

  it('is found in a key of several queues, when a rule cannot choose between them', () => {
    const key = keyOf([{ gold: 'a' }, { gold: 'b' }]);
    expect(whyKeyShowsNoError(setupFor(routesOnly(twoQueues)), key)).toBeUndefined();
    expect(whyKeyShowsNoError(setupFor(routesOnly({ ...twoQueues, by: 'all_auto' })), key)).toContain('every record');
  });

  it('is found in a key that lets everything out, whose runs then pass no release check', () => {
    const config = { ...routesOnly(GOLD.routing), release: {} };
    expect(whyKeyShowsNoError(setupFor(config), keyOf([{ gold: 'SEND' }, { gold: 'ASK' }]))).toBeUndefined();
    expect(reportOf(config, [{ gold: 'SEND' }]).release).toMatchObject({ reasons: [{ code: 'no_error_possible' }] });
  });
});
