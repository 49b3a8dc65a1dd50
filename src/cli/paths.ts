import { fileURLToPath } from 'node:url';

/** A file of this package. This module is two folders deep both as source and once built. */
export function packagePath(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}
