import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { extname } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { Miniflare, type Request, Response } from 'miniflare';
import { LIMITS } from '../../limits.ts';
import { CommandError } from '../command-error.ts';
import { packagePath } from '../paths.ts';
import type { Bridge } from './bridge.ts';
import { webhookSender } from './webhook-sender.ts';

export interface WorkerOptions {
  /** The default is loopback. The bridge stays on loopback whatever this is. */
  host?: string;
  /** The default, 0, picks a free port. */
  port?: number;
  /** Without it, nobody can make a team. */
  operatorToken?: string;
  /** Gets each line that the Worker or workerd prints. */
  log?: (line: string) => void;
  /** Tests and benchmarks can give the text of another bundle, to serve in place of Unseen's. */
  script?: string;
  /** Without this, events reach no receiver, so that no test or benchmark calls another machine. */
  webhooks?: { allowsPrivate: boolean };
  requestsPerMinute?: number;
  inspect?: boolean;
}

export interface Worker {
  url: string;
  /** With `inspect`, this is the Worker's DevTools WebSocket. */
  inspectorUrl: string | undefined;
  /** Runs the scheduled jobs once, as the Cron Trigger does. They take `now` for the time. */
  tick(now?: Date): Promise<void>;
  close(): Promise<void>;
}

/** These must be the same as in wrangler.toml. */
export const COMPATIBILITY: { compatibilityDate: string; compatibilityFlags: string[] } = {
  compatibilityDate: '2026-04-26',
  compatibilityFlags: ['nodejs_compat'],
};

export const LOOPBACK = '127.0.0.1';
const NAME = 'unseen';
const ASSET_TYPES: Record<string, string> = { '.css': 'text/css', '.js': 'text/javascript' };

/** Runs the Worker in workerd, the runtime that Cloudflare runs. */
export async function startWorker(bridge: Bridge, options: WorkerOptions): Promise<Worker> {
  const { host = LOOPBACK, port = 0, log = () => {}, inspect } = options;
  const contents = options.script ?? readFileSync(packagePath('dist/worker/index.js'), 'utf8');
  await checkCanListen(host, port);
  const miniflare = new Miniflare({
    ...COMPATIBILITY,
    ...bindingsFor(bridge, options),
    name: NAME,
    modules: [{ type: 'ESModule', path: 'index.js', contents }],
    // Requests come straight in, and queries go straight out, past the Workers that Miniflare puts on either side.
    unsafeDirectSockets: [{ host, port }],
    stripCfConnectingIp: false,
    // Whatever the Worker fetches goes to the bridge, so only WEBHOOK_SENDER can reach another machine.
    outboundService: { external: { address: new URL(bridge.endpoint).host, http: {} } },
    cf: false,
    host: LOOPBACK,
    port: 0,
    inspectorPort: inspect ? 0 : undefined,
    handleRuntimeStdio(stdout: Readable, stderr: Readable) {
      for (const input of [stdout, stderr]) createInterface({ input }).on('line', log);
    },
  });
  try {
    return {
      url: (await miniflare.unsafeGetDirectURL()).origin,
      inspectorUrl: inspect ? new URL(`/core:user:${NAME}`, await miniflare.getInspectorURL()).href : undefined,
      async tick(now = new Date()) {
        // Miniflare's own type for this needs Cloudflare's types, which clash with Node's.
        const worker = (await miniflare.getWorker()) as unknown as { scheduled(event: object): Promise<unknown> };
        await worker.scheduled({ scheduledTime: now });
      },
      close: () => miniflare.dispose(),
    };
  } catch (error) {
    await miniflare.dispose();
    throw error;
  }
}

function bindingsFor(bridge: Bridge, { operatorToken, webhooks, requestsPerMinute }: WorkerOptions) {
  return {
    bindings: {
      DATABASE_URL: bridge.connectionString,
      DATABASE_ENDPOINT: bridge.endpoint,
      ...(operatorToken && { OPERATOR_TOKEN: operatorToken }),
      ...(webhooks?.allowsPrivate && { UNSEEN_PRIVATE_WEBHOOKS: '1' }),
    },
    ratelimits: {
      RATE_LIMITER: { simple: { limit: requestsPerMinute ?? LIMITS.requestsPerMinute, period: 60 as const } },
    },
    serviceBindings: { ASSETS: serveAsset, ...(webhooks && { WEBHOOK_SENDER: webhookSender(webhooks.allowsPrivate) }) },
  };
}

async function checkCanListen(host: string, port: number): Promise<void> {
  const probe = createServer().listen(port, host);
  await once(probe, 'listening').catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'EADDRNOTAVAIL' || error.code === 'EAFNOSUPPORT')
      throw new CommandError(`This machine has no address ${host}. To listen on all that it has, use --host 0.0.0.0.`);
    const reason = error.code === 'EADDRINUSE' ? 'is already in use' : `cannot be opened (${error.code})`;
    throw new CommandError(`Port ${port} ${reason}. Choose another with --port.`);
  });
  await once(probe.close(), 'close');
}

function serveAsset(request: Request): Response {
  const { pathname } = new URL(request.url);
  const name = readdirSync(packagePath('dist/public/assets')).find((name) => pathname === `/assets/${name}`);
  if (!name) return new Response(null, { status: 404 });
  const headers = { 'content-type': `${ASSET_TYPES[extname(name)] ?? 'text/plain'}; charset=utf-8` };
  return new Response(readFileSync(packagePath(`dist/public/assets/${name}`)), { headers });
}
