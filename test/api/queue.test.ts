// A cancelled request just stops, which only a clock of our own can stage. bursts.test.ts has the queue in workerd.
import { afterAll, beforeEach, expect, it, vi } from 'vitest';
import { LIMITS } from '../../src/limits.ts';
import { inQueue } from '../../src/routes/admission/queue.ts';

vi.useFakeTimers();
afterAll(() => vi.useRealTimers());
beforeEach(() => vi.advanceTimersByTimeAsync(60_000));

function abandon(count) {
  for (let i = 0; i < count; i++) inQueue('lane', () => new Promise(() => {}));
  const now = Date.now();
  vi.clearAllTimers().setSystemTime(now);
}

function send() {
  const job = vi.fn(async (refusal) => refusal?.code ?? 'served');
  return { job, outcome: inQueue('lane', job) };
}

it('starts a request at once while there is a place for it', () => {
  abandon(LIMITS.requestsInLane - 1);
  expect(send().job).toHaveBeenCalled();
  expect(vi.getTimerCount()).toBe(0);
});

it('gets back the places of requests that were cancelled at work', async () => {
  abandon(LIMITS.requestsInLane);
  const { job, outcome } = send();
  await vi.advanceTimersByTimeAsync(9000);
  expect(job).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(2000);
  expect(await outcome).toBe('served');
});

it('forgets requests that were cancelled while they waited', async () => {
  abandon(LIMITS.requestsInLane + LIMITS.waitingRequests);
  expect(await send().outcome).toBe('too_many_at_once');
  await vi.advanceTimersByTimeAsync(12_000);
  abandon(LIMITS.requestsInLane);
  const { outcome } = send();
  await vi.advanceTimersByTimeAsync(11_000);
  expect(await outcome).toBe('served');
});
