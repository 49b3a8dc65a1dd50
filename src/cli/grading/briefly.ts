import { statSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';

const SMALL_BYTES = 1024 * 1024;

/**
 * V8 optimizes code for a long life that this process will not have. Small runs are graded before that pays at all,
 * and larger ones before inlining does. The flag is put back, since compiled code is cached under the flags in force.
 */
export async function briefly<T>(runPaths: string[], work: () => Promise<T>): Promise<T> {
  const bytes = runPaths.reduce((sum, path) => sum + (statSync(path, { throwIfNoEntry: false })?.size ?? 0), 0);
  const flag = bytes < SMALL_BYTES ? 'turbofan' : 'turbo-inlining';
  setFlagsFromString(`--no-${flag}`);
  try {
    return await work();
  } finally {
    setFlagsFromString(`--${flag}`);
  }
}
