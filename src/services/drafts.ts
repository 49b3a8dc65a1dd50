import type { Database } from '../store/database.ts';
import type { DraftRef } from '../store/drafts.ts';
import { findDraft, putDraft, updateDraft } from '../store/drafts.ts';
import type { Session } from './context.ts';

/**
 * A draft is an unfinished set-up. Its files are stored apart from its progress, because most steps do not need them.
 */
export class Draft<Progress> {
  readonly id: string;
  readonly #db: Database;
  readonly #ref: DraftRef;

  constructor({ db, caller }: Session, id: string) {
    this.id = id;
    this.#db = db;
    this.#ref = { teamId: caller.teamId, id };
  }

  async progress(): Promise<Progress | undefined> {
    const text = await findDraft(this.#db, this.#ref, 'progress');
    return text === undefined ? undefined : JSON.parse(text);
  }

  async files(): Promise<URLSearchParams> {
    return new URLSearchParams(JSON.parse((await findDraft(this.#db, this.#ref, 'files')) ?? '[]'));
  }

  save(progress: Progress): Promise<void> {
    return updateDraft(this.#db, this.#ref, JSON.stringify(progress));
  }

  saveWithFiles(progress: Progress, files: URLSearchParams): Promise<void> {
    return putDraft(this.#db, this.#ref, { progress: JSON.stringify(progress), files: JSON.stringify([...files]) });
  }
}
