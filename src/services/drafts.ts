import { findDraft, putDraft, updateDraft } from '../store/drafts.ts';
import type { Session } from './context.ts';

/** One unfinished set-up of the caller's team. Its files are kept apart, because most steps do not need them. */
export class Draft<Progress> {
  readonly #session: Session;
  readonly id: string;

  constructor(session: Session, id: string) {
    this.#session = session;
    this.id = id;
  }

  async progress(): Promise<Progress | undefined> {
    const text = await findDraft(this.#session.db, this.#ref, 'progress');
    return text === undefined ? undefined : JSON.parse(text);
  }

  async files(): Promise<URLSearchParams> {
    return new URLSearchParams(JSON.parse((await findDraft(this.#session.db, this.#ref, 'files')) ?? '[]'));
  }

  save(progress: Progress): Promise<void> {
    return updateDraft(this.#session.db, this.#ref, JSON.stringify(progress));
  }

  saveWithFiles(progress: Progress, files: URLSearchParams): Promise<void> {
    const texts = { progress: JSON.stringify(progress), files: JSON.stringify([...files]) };
    return putDraft(this.#session.db, this.#ref, texts);
  }

  get #ref(): { teamId: string; id: string } {
    return { teamId: this.#session.caller.teamId, id: this.id };
  }
}
