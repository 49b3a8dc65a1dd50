import { etag } from 'hono/etag';
import { ICON_PATH, SCRIPT_PATH, STYLESHEET_PATH } from '../common/paths.ts';
import type { Site } from '../site.ts';
import { SCRIPT } from './script.ts';
import { BASE_STYLES } from './styles/base.ts';
import { CHECK_STYLES } from './styles/check.ts';
import { CONFIG_FORM_STYLES } from './styles/config-form.ts';
import { CONTENT_STYLES } from './styles/content.ts';
import { FIGURE_STYLES } from './styles/figures.ts';
import { FORM_STYLES } from './styles/forms.ts';

const STYLES = [BASE_STYLES, CONTENT_STYLES, FIGURE_STYLES, FORM_STYLES, CONFIG_FORM_STYLES, CHECK_STYLES];

/** The icon draws a rate inside its range. */
const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="#3b55c4"/><path d="M7 11v10M25 11v10M7 16h18" stroke="#fff" stroke-width="2.2" stroke-linecap="round"/><circle cx="14" cy="16" r="3.8" fill="#fff"/></svg>`;

const ASSETS = [
  [STYLESHEET_PATH, 'text/css', STYLES.join('')],
  [SCRIPT_PATH, 'text/javascript', SCRIPT],
  [ICON_PATH, 'image/svg+xml', ICON],
] as const;

export function assets(site: Site): void {
  for (const [path, type, body] of ASSETS)
    site.get(path, etag(), (c) =>
      c.body(body, 200, { 'Content-Type': `${type}; charset=utf-8`, 'Cache-Control': 'no-cache' }),
    );
}
