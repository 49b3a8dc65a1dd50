import { join } from 'node:path';

/** A file of this package. This module is two folders deep both as source and once built. */
export function packagePath(path: string): string {
  return join(import.meta.dirname, '../../', path);
}
