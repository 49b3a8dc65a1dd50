import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { replaceFile } from '../replace-file.ts';
import { lockFolder, type Unlock } from './lock.ts';

/** Where a local server keeps its database and its tokens, for their owner alone. */
export class DataFolder {
  readonly #root: string;
  readonly unlock: Unlock;

  private constructor(root: string, unlock: Unlock) {
    this.#root = root;
    this.unlock = unlock;
  }

  static async lock(path: string): Promise<DataFolder> {
    const root = resolve(path);
    mkdirSync(root, { recursive: true, mode: 0o700 });
    return new DataFolder(root, await lockFolder(root));
  }

  path(name: string): string {
    return join(this.#root, name);
  }

  read(name: string): string | undefined {
    return existsSync(this.path(name)) ? readFileSync(this.path(name), 'utf8').trim() : undefined;
  }

  keep(name: string, text: string): string {
    replaceFile(this.path(name), `${text}\n`, 0o600);
    return text;
  }

  rename(from: string, to: string): void {
    renameSync(this.path(from), this.path(to));
  }

  /** A random secret, the same at every start. */
  secret(name: string): string {
    return this.read(name) || this.keep(name, randomBytes(32).toString('hex'));
  }
}
