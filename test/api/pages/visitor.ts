import { expect } from 'vitest';
import { type Answer, caller, server } from '../../support/api.ts';
import { fixture } from '../../support/fixtures.ts';
import { ticketWorkflow } from '../../support/workflows.ts';

const OWN_PAGE = { origin: server.url, 'sec-fetch-site': 'same-origin' };

type Fields = Record<string, string | string[] | File>;

/** Asks for pages and sends forms as a browser does once this token has signed in. */
export function visitor(token?: string) {
  const cookie = token ? { cookie: `unseen_token=${token}` } : undefined;
  const send = caller();
  const get = (path: string, headers = {}) => send('GET', path, undefined, { ...cookie, ...headers });
  return {
    get,
    post: (path: string, fields: Fields = {}, from: object = OWN_PAGE) =>
      send('POST', path, formOf(fields), { ...cookie, ...from }),
    /** Opens the page that a form was answered with, with the cookies that the answer set. */
    follow({ status, headers }: Answer) {
      expect(status).toBe(303);
      const cookies = [...headers.getSetCookie().map((set) => set.split(';')[0]), cookie?.cookie];
      return get(headers.get('location')!, { cookie: cookies.filter(Boolean).join('; ') });
    },
  };
}

function formOf(fields: Fields) {
  const form = new FormData();
  for (const [name, values] of Object.entries(fields)) for (const value of [values].flat()) form.append(name, value);
  return Object.keys(fields).length > 0 ? form : new URLSearchParams();
}

export const asFile = (name: string, content: unknown) =>
  new File([typeof content === 'string' ? content : JSON.stringify(content)], name);

export function decode(html: string) {
  const named = { amp: '&', lt: '<', gt: '>', quot: '"' };
  return html.replace(/&(?:#(\d+)|(\w+));/g, (_, code, name) =>
    code ? String.fromCodePoint(Number(code)) : named[name],
  );
}

export const textOf = (html: string) =>
  decode(html.replace(/<\/?(b|a|time)\b[^>]*>/g, '').replace(/<[^>]*>/g, ' ')).replace(/\s+/g, ' ');

/** What the page's controls would send if nobody touched them. */
export function fieldsIn(html: string) {
  const fields: Record<string, string[]> = {};
  const attribute = (tag: string, name: string) => decode(new RegExp(` ${name}="([^"]*)"`).exec(tag)?.[1] ?? '');
  const add = (tag: string, value: string) => {
    fields[attribute(tag, 'name')] = [...(fields[attribute(tag, 'name')] ?? []), value];
  };
  for (const [tag] of html.matchAll(/<input[^>]*>/g))
    if (!/type="(file|radio|checkbox)"/.test(tag) || tag.includes(' checked=')) add(tag, attribute(tag, 'value'));
  for (const [, tag, text] of html.matchAll(/(<textarea[^>]*>)\n(.*?)<\/textarea>/gs)) add(tag, decode(text));
  for (const [, tag, options] of html.matchAll(/(<select[^>]*>)(.*?)<\/select>/gs))
    add(tag, attribute(/<option[^>]* selected=/.exec(options)?.[0] ?? options, 'value'));
  return fields;
}

/** The six records of fixtures/shapes as workflow w, with run a: 1 of the 4 that went out is a silent error. */
export async function sixRecords() {
  const w = await ticketWorkflow();
  await w.post('a', fixture('shapes/run.json'), 'v1');
  return { ...w, admin: visitor(w.team.admin) };
}
