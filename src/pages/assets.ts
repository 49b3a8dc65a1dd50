import { etag } from 'hono/etag';
import { ICON } from '../views/html/icon.ts';
import { ICON_PATH, SCRIPT_PATH, STYLESHEET_PATH } from '../views/html/paths.ts';
import { SCRIPT } from '../views/html/script.ts';
import { STYLESHEET } from '../views/html/stylesheet.ts';
import type { Site } from './site.ts';

const ASSETS = [
  [STYLESHEET_PATH, 'text/css', STYLESHEET],
  [SCRIPT_PATH, 'text/javascript', SCRIPT],
  [ICON_PATH, 'image/svg+xml', ICON],
] as const;

export function assets(site: Site): void {
  for (const [path, type, body] of ASSETS)
    site.get(path, etag(), (c) =>
      c.body(body, 200, { 'Content-Type': `${type}; charset=utf-8`, 'Cache-Control': 'no-cache' }),
    );
}
