import { pause } from '../../pause.ts';
import { Refusal } from '../../refusal.ts';
import { DatabaseError } from '../../store/database-error.ts';

const ATTEMPTS = 40;
const TOO_MANY = 'Too many changes to this key arrived at once, and this one was not made. Try again.';

/**
 * Repeats a job that reads the key and then writes it, when its write collided with another request's or its reply was
 * lost. Reading again shows what is left to do. In each collision one request wins, so in the end all get through.
 */
export async function retryOnCollision<T>(attempt: () => Promise<T>): Promise<T> {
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
