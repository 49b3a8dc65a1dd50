import { ApiError, type Client, createClient } from '../../client/index.ts';
import { CommandError } from '../command-error.ts';
import { type BasisFiles, refuseOptions } from './options.ts';

export interface ServerOptions {
  url?: string;
  workflow?: string;
  token?: string;
}

export interface Connection {
  client: Client;
  workflow: string;
}

/** No message quotes the token, or a URL that could hold a password. */
export function connect({ url = '', workflow, token = process.env.UNSEEN_TOKEN }: ServerOptions): Connection {
  if (!/^https?:\/\/[^@?#]+$/i.test(url) || !URL.canParse(url))
    throw new CommandError("--url takes the server's address, such as https://unseen.example.com.");
  if (/^\/(v1|workflows)(\/|$)/.test(new URL(url).pathname))
    throw new CommandError(`--url takes the server's address alone: ${new URL(url).origin}.`);
  if (!workflow) throw new CommandError('--url needs --workflow NAME.');
  if (!token) throw new CommandError('--url needs a token. Set UNSEEN_TOKEN, or give --token.');
  if (!/^\s*[!-~]+\s*$/.test(token))
    throw new CommandError('The token holds a space or a character that no token has. Copy it again, by itself.');
  return { client: createClient({ url, token: token.trim(), fetch: reach }), workflow };
}

async function reach(request: Request): Promise<Response> {
  const { origin } = new URL(request.url);
  // Following a redirect would drop the token, or turn a post into a read.
  const response = await fetch(request, { redirect: 'manual' }).catch((error: Error) => {
    const { message, code } = (error.cause ?? error) as NodeJS.ErrnoException;
    throw new CommandError(`Cannot reach ${origin} (${message || code}). Check --url, and that the server is running.`);
  });
  if (/json|csv/.test(response.headers.get('content-type') ?? '')) return response;
  await response.body?.cancel();
  const location = response.headers.get('location');
  const answer = location ? `a redirect to ${location}` : `status ${response.status}`;
  throw new CommandError(`${origin} answered with ${answer}, and not as Unseen does. Check --url.`);
}

/** With --url, --config and --key name what the server has, and are never files. */
export function regradeOn({ config, key }: Partial<BasisFiles>): Partial<BasisFiles> {
  const basis = { config, key };
  const files = (['config', 'key'] as const).filter((name) => !/^(current|[0-9a-f]{64})$/.test(basis[name] ?? ''));
  const reason = 'takes "current" or a fingerprint with --url: stored runs are graded on what the server has.';
  refuseOptions(basis, files, reason);
  return basis;
}

export function requireStoredNames(runs: readonly string[]): void {
  if (runs.some((name) => /[/\\]/.test(name)))
    throw new CommandError('With --url, runs are named as they are stored. Post a file with "unseen grade" first.');
}

export function explainWithOptions(error: unknown): never {
  throw error instanceof ApiError ? new CommandError(withOptions(error.message)) : error;
}

/** A refusal's remedy names query parameters, which the commands take as options. */
export function withOptions(message: string): string {
  return message.replace(/\b(config|key|output)=(?=current|[0-9a-f]{64}|NAME)/g, '--$1 ');
}

export function explainApiError(error: unknown): never {
  throw error instanceof ApiError ? new CommandError(error.message) : error;
}
