import { randomBytes } from 'node:crypto';
import { accessSync, constants, existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { CommandError } from '../command-error.ts';
import { replaceFile } from '../replace-file.ts';
import { lockFolder, type Unlock } from './lock.ts';

/** A local server keeps its database and its tokens here, and only their owner may read them. */
export class DataFolder {
  readonly #root: string;
  readonly unlock: Unlock;

  private constructor(root: string, unlock: Unlock) {
    this.#root = root;
    this.unlock = unlock;
  }

  static async lock(path: string): Promise<DataFolder> {
    const root = resolve(path);
    try {
      mkdirSync(root, { recursive: true, mode: 0o700 });
      for (const folder of [root, join(root, 'postgres')].filter(existsSync)) accessSync(folder, constants.W_OK);
    } catch (error) {
      const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno!)?.[1];
      throw new CommandError(`Cannot write to the data folder ${root}: ${cause}. Choose another with --data.`);
    }
    return new DataFolder(root, await lockFolder(root));
  }

  path(name: string): string {
    return join(this.#root, name);
  }

  list(): string[] {
    return readdirSync(this.#root);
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

  /** The secret is made at random once, and is then the same at every start. */
  secret(name: string): string {
    return this.read(name) || this.keep(name, randomBytes(32).toString('hex'));
  }
}
