import { etag } from 'hono/etag';
import { ICON_PATH, SCRIPT_PATH, STYLESHEET_PATH } from '../common/paths.ts';
import type { Site } from '../site.ts';
import { ICON } from './icon.ts';
import { SCRIPT } from './script.ts';
import { STYLESHEET } from './stylesheet.ts';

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
