import { type LookupAddress, lookup } from 'node:dns';
import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import type { LookupFunction } from 'node:net';
import { type Request, Response } from 'miniflare';
import { LIMITS } from '../../limits.ts';
import { addressIn, isAllowedAddress } from '../../services/webhooks/addresses.ts';
import { FAILURE_HEADER } from '../../services/webhooks/sending.ts';

/** The Worker gives up first and calls it a timeout. This only closes the connection that is left. */
const CLOSE_AFTER_MS = (LIMITS.webhookSeconds + 1) * 1000;

class AddressNotAllowed extends Error {}

/**
 * Sends the Worker's events, and passes back only the reply's status. Here a public name can resolve to this machine's
 * own network, and to something else a moment later, so it is the very address being connected to that is checked.
 */
export function webhookSender(allowsPrivate: boolean): (request: Request) => Promise<Response> {
  return async (request) => {
    try {
      return new Response(null, { status: await post(request, allowsPrivate) });
    } catch (error) {
      const failure = error instanceof AddressNotAllowed ? 'address_not_allowed' : 'unreachable';
      return new Response(null, { status: 502, headers: { [FAILURE_HEADER]: failure } });
    }
  };
}

async function post(request: Request, allowsPrivate: boolean): Promise<number | undefined> {
  const url = new URL(request.url);
  // Node looks up nothing when the URL spells out an address.
  const address = addressIn(url);
  if (address && !isAllowedAddress(address, allowsPrivate)) throw new AddressNotAllowed();
  const body = Buffer.from(await request.arrayBuffer());
  const headers = [...request.headers].filter(([name]) => /^(webhook-|content-type$|user-agent$)/.test(name));
  const sending = (url.protocol === 'https:' ? https : http).request(url, {
    method: 'POST',
    headers: Object.fromEntries(headers),
    agent: false,
    lookup: lookUpAllowed(allowsPrivate),
    signal: AbortSignal.timeout(CLOSE_AFTER_MS),
  });
  const [response] = (await once(sending.end(body), 'response')) as [IncomingMessage];
  response.destroy();
  return response.statusCode;
}

function lookUpAllowed(allowsPrivate: boolean): LookupFunction {
  return (name, options, done) =>
    lookup(name, { ...options, all: true }, (error, found: LookupAddress[] = []) => {
      const allowed = found.filter(({ address }) => isAllowedAddress(address, allowsPrivate));
      if (!allowed[0]) done(error ?? new AddressNotAllowed(), []);
      else if (options.all) done(null, allowed);
      else done(null, allowed[0].address, allowed[0].family);
    });
}
