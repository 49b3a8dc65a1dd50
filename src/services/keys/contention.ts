import { pause } from '../../pause.ts';
import { Refusal } from '../../refusal.ts';
import { DatabaseError } from '../../store/database-error.ts';

const ATTEMPTS = 40;
const TOO_MANY = 'Too many changes to this key arrived at once, and this one was not made. Try again.';

/**
 * Repeats a read-then-write of the key whose write collided with another request's, or whose reply was lost: reading
 * again shows what is left to do. One of those colliding always wins, so all get through.
 */
export async function untilUncontended<T>(attempt: () => Promise<T>): Promise<T> {
  for (let tried = 0; tried < ATTEMPTS; tried++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof DatabaseError && (error.isCollision || (error.isTransient && tried === 0)))) throw error;
      await pause(Math.random() * 20 * (tried + 1));
    }
  }
  throw new Refusal(429, 'busy', TOO_MANY);
}
