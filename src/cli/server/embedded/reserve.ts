// Postgres cannot recover from a full disk without a little room, and until it has, nothing can be deleted to make any.
// So a file holds some room back, and gives it up at each start.
import { existsSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const FILE = 'unseen-reserve';
const BYTES = 16 * 1024 * 1024;

export function releaseRoom(folder: string): void {
  rmSync(join(folder, FILE), { force: true });
}

/** On a disk that is still nearly full, the room is left for the deletes that will free more. */
export function reserveRoom(folder: string): void {
  if (!existsSync(join(folder, FILE)) && !isNearlyFull(folder)) writeFileSync(join(folder, FILE), Buffer.alloc(BYTES));
}

export function isNearlyFull(folder: string): boolean {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize < 3 * BYTES;
}
