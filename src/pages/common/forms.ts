import type { Handler } from 'hono';
import { Refusal } from '../../refusal.ts';
import { readSettings } from '../../routes/bodies.ts';
import type { Env, RequestContext } from '../../routes/env.ts';
import { readFormFields } from './fields.ts';
import type { SentForm } from './parts/form.tsx';
import type { Html } from './render.ts';
import { show } from './respond.tsx';

export type FormPage = (c: RequestContext, form: SentForm) => Html | Promise<Html>;

/** The person at the form can put these refusals right. Any other gets the error page. */
const FIXABLE_STATUSES = new Set([400, 409, 413, 415, 422]);

export function view(page: FormPage): Handler<Env> {
  return async (c) => show(c, await page(c, { values: new URLSearchParams() }));
}

export function submit(
  page: FormPage,
  act: (c: RequestContext, values: URLSearchParams) => Promise<Response>,
): Handler<Env> {
  return (c) => {
    const values = new URLSearchParams();
    return orRedraw(c, page, values, async () => act(c, await readFormFields(readSettings(c), values)));
  };
}

/** If the act is refused, the page is drawn again with the refusal beside what was typed. */
export async function orRedraw(
  c: RequestContext,
  page: FormPage,
  values: URLSearchParams,
  act: () => Promise<Response>,
): Promise<Response> {
  try {
    return await act();
  } catch (error) {
    if (!(error instanceof Refusal) || !FIXABLE_STATUSES.has(error.status)) throw error;
    return show(c, await page(c, { values, refusal: error }), error.status);
  }
}

/** Neither part is set when the question was not asked. */
export interface Attempt<Answer> {
  answer?: Answer;
  refusal?: Refusal;
}

/** A page with several parts catches each one's refusal, so that a slip in one leaves the others to read. */
export async function attempt<Answer>(ask: () => Answer | Promise<Answer> | undefined): Promise<Attempt<Answer>> {
  try {
    return { answer: await ask() };
  } catch (refusal) {
    if (refusal instanceof Refusal) return { refusal };
    throw refusal;
  }
}
