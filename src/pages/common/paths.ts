import type { LinkTarget } from '../../views/document/inline.ts';

export type Query = Record<string, string | null | undefined>;

export const STYLESHEET_PATH = '/pages.css';
export const SCRIPT_PATH = '/pages.js';
export const ICON_PATH = '/icon.svg';

export function workflowPath(workflow: string): string {
  return `/workflows/${encodeURIComponent(workflow)}`;
}

export function livePath(workflow: string, rest = ''): string {
  return `${workflowPath(workflow)}/live${rest}`;
}

export function checkPath(workflow: string, query: Query = {}): string {
  return withQuery(livePath(workflow, '/check'), query);
}

export function runPath(workflow: string, run: string): string {
  return `${workflowPath(workflow)}/runs/${encodeURIComponent(run)}`;
}

/** A browser would read the id "." or ".." in a path as a step, so such an id goes in the query. */
function recordPath(workflow: string, run: string, id: string, parameters: Query = {}): string {
  const isStep = id === '.' || id === '..';
  const path = `${runPath(workflow, run)}/records/${isStep ? '_' : encodeURIComponent(id)}`;
  return withQuery(path, { ...parameters, id: isStep ? id : null });
}

/** As `?on=`, this makes a run's pages grade it on that key and config. */
export function gradedOn({ key, config }: { key: string; config: string }): string {
  return `${key}-${config}`;
}

/** With `on`, a link opens its record on the key and config that graded the document, so that the two agree. */
export function addressesIn(workflow: string, { on }: { on?: string | null } = {}): (target: LinkTarget) => string {
  return (target) => {
    if ('page' in target) return workflowPath(workflow) + target.page;
    const { run, filter, record } = target;
    if (record !== undefined) return recordPath(workflow, run, record, { ...filter, on });
    return filter ? withQuery(`${runPath(workflow, run)}/records`, { ...filter, on }) : runPath(workflow, run);
  };
}

export function withQuery(path: string, parameters: Query): string {
  const query = new URLSearchParams(Object.entries(parameters).filter((pair): pair is [string, string] => !!pair[1]));
  return query.size > 0 ? `${path}?${query}` : path;
}
