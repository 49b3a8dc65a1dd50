import type { Addresses } from './parts/inline.tsx';

export const STYLESHEET_PATH = '/pages.css';
export const SCRIPT_PATH = '/pages.js';
export const ICON_PATH = '/icon.svg';

export function workflowPath(workflow: string): string {
  return `/workflows/${encodeURIComponent(workflow)}`;
}

export function runPath(workflow: string, run: string): string {
  return `${workflowPath(workflow)}/runs/${encodeURIComponent(run)}`;
}

/** The addresses of a document's links. `basis` is the query that keeps a run's pages on the same key and config. */
export function addressesIn(workflow: string, basis: Record<string, string | null | undefined> = {}): Addresses {
  return (target) => {
    if ('page' in target) return workflowPath(workflow) + target.page;
    const { run, filter, record } = target;
    const path = runPath(workflow, run);
    // The id goes in the query because a browser would resolve an id such as ".." in a path.
    if (record !== undefined) return withQuery(`${path}/record`, { id: record, ...filter, ...basis });
    return withQuery(filter ? `${path}/records` : path, { ...filter, ...basis });
  };
}

/** Parameters with no value are left out. */
export function withQuery(path: string, parameters: Record<string, string | null | undefined>): string {
  const query = new URLSearchParams(Object.entries(parameters).filter((pair): pair is [string, string] => !!pair[1]));
  return query.size > 0 ? `${path}?${query}` : path;
}
