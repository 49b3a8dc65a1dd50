export const STYLESHEET_PATH = '/pages.css';
export const SCRIPT_PATH = '/pages.js';
export const ICON_PATH = '/icon.svg';

export function workflowPath(workflow: string): string {
  return `/workflows/${encodeURIComponent(workflow)}`;
}

export function runPath(workflow: string, run: string): string {
  return `${workflowPath(workflow)}/runs/${encodeURIComponent(run)}`;
}

/** Parameters with no value are left out. */
export function withQuery(path: string, parameters: Record<string, string | null | undefined>): string {
  const query = new URLSearchParams(Object.entries(parameters).filter((pair): pair is [string, string] => !!pair[1]));
  return query.size > 0 ? `${path}?${query}` : path;
}
