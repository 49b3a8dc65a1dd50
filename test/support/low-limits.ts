// Unseen with limits low enough for a test to reach them quickly.
import { LIMITS } from '../../src/limits.ts';

Object.assign(LIMITS, {
  workingBytes: LIMITS.bodyBytes,
  waitSeconds: 1,
  workingSettingsBytes: LIMITS.settingsBytes,
  pageOfChangesBytes: 200,
  requestsAtWork: 3,
  requestsInLane: 2,
  waitingRequests: 4,
  queueSeconds: 2,
});

export { default } from '../../src/index.ts';
