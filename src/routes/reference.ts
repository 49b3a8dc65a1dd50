import { etag } from 'hono/etag';
import { html } from 'hono/html';
import type { App } from './env.ts';
import { createRouter } from './operation.ts';
import { originOf } from './parameters.ts';

/** Everything comes from this server. Swagger UI sets inline styles and draws its icons from data URLs. */
const POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'";

const START = "SwaggerUIBundle({ url: '/openapi.json', dom_id: '#reference', validatorUrl: null, deepLinking: true });";

const PAGE = html`<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>API reference · Unseen</title>
    <link rel="icon" href="data:," />
    <link rel="stylesheet" href="/assets/swagger-ui.css" />
  </head>
  <body>
    <div id="reference"></div>
    <script src="/assets/swagger-ui-bundle.js"></script>
    <script src="/docs/start.js"></script>
  </body>
</html>`;

export const referenceRoutes: App = createRouter();

let document: object | undefined;

referenceRoutes.get('/openapi.json', etag(), async (c) => {
  // Few requests need the document, so its schemas and examples are loaded only when one does.
  document ??= (await import('./openapi/describe.ts')).openApiDocument();
  return c.json({ ...document, servers: [{ url: originOf(c) }] });
});

referenceRoutes.get('/docs', (c) => c.html(PAGE, 200, { 'Content-Security-Policy': POLICY }));

referenceRoutes.get('/docs/start.js', (c) => c.body(START, 200, { 'Content-Type': 'text/javascript' }));

referenceRoutes.get('/assets/*', async (c) => {
  const asset = await c.env.ASSETS?.fetch(c.req.raw);
  return asset?.ok ? new Response(asset.body, asset) : c.notFound();
});
