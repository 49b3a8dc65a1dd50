import { join } from 'node:path';

/** This module is two folders deep in the package, both as source and once built. */
export function packagePath(path: string): string {
  return join(import.meta.dirname, '../../', path);
}
