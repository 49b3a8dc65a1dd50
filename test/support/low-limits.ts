// Unseen with limits low enough for a test to reach them quickly.
import { LIMITS } from '../../src/limits.ts';

Object.assign(LIMITS, { waitSeconds: 2, answerSeconds: 5, stallSeconds: 4, pageOfChangesBytes: 200 });
Object.assign(LIMITS.requestsAtWork, { total: 3, perTeam: 2 });
Object.assign(LIMITS.requestsWaiting, { total: 6, perTeam: 4 });
Object.assign(LIMITS.arrivingBytes, { perTeam: 64 * 1024 });

export { default } from '../../src/index.ts';
