import { randomUUID } from 'node:crypto';
import { renameSync, rmSync, writeFileSync } from 'node:fs';

/** Writes a file in one step, so that another process reads all of the old one or all of the new. */
export function replaceFile(path: string, contents: string | Uint8Array, mode = 0o644): void {
  const draft = `${path}.${randomUUID()}`;
  try {
    writeFileSync(draft, contents, { mode, flush: true });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
