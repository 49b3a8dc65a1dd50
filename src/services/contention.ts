import { Refusal } from '../refusal.ts';
import { DatabaseError, pause } from '../store/database.ts';

const ATTEMPTS = 40;

/** Repeats a read-then-write whose write collided with another. One of those colliding always wins, so all get through. */
export async function untilUncontended<T>(attempt: () => Promise<T>): Promise<T> {
  for (let tried = 0; tried < ATTEMPTS; tried++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof DatabaseError && error.isCollision)) throw error;
      await pause(Math.random() * 20 * (tried + 1));
    }
  }
  throw new Refusal(429, 'busy', 'Too many changes to this key arrived at once, and this one was not made. Try again.');
}
