// A webhook makes this server call an address that a user chose, which must not be a way into the server's network.
import ipaddr from 'ipaddr.js';

/** The operator can open these. Link-local addresses stay shut, because a cloud keeps a machine's credentials there. */
const PRIVATE_RANGES = ['private', 'loopback', 'uniqueLocal', 'carrierGradeNat'];
/** A name with no dot, or with one of these endings, means something only inside a network. */
const PRIVATE_NAME = /^[^.]*$|\.(localhost|local|localdomain|internal|lan|home|corp|home\.arpa)$/;
/** Every public IPv6 address is in this block. Some of the others hold an IPv4 address in disguise. */
const PUBLIC_IPV6 = ipaddr.parseCIDR('2000::/3');

export function isAllowedAddress(text: string, allowsPrivate: boolean): boolean {
  const address = ipaddr.process(text);
  if (address.range() === 'unicast') return address.kind() === 'ipv4' || address.match(PUBLIC_IPV6);
  return allowsPrivate && PRIVATE_RANGES.includes(address.range());
}

/** Gives the IP address that a URL has in place of a name, if any. `URL` has already undone odd spellings. */
export function addressIn({ hostname }: URL): string | undefined {
  const bare = hostname.replace(/^\[|\]$/g, '');
  return ipaddr.isValid(bare) ? bare : undefined;
}

/** Says why no event may go to this URL, if so. The reason never quotes it, since its path can be a secret. */
export function whyNotAllowed(text: string, allowsPrivate: boolean): string | undefined {
  const url = URL.parse(text);
  if (!url || !/^https?:$/.test(url.protocol)) return 'Give the whole address, starting with https://.';
  if (url.username || url.password)
    return 'The address must not hold a user name or a password. Check the signature of each event instead.';
  const address = addressIn(url);
  if (address && !isAllowedAddress(address, true)) return 'No event can be sent to that kind of IP address.';
  const isPrivate = address ? !isAllowedAddress(address, false) : PRIVATE_NAME.test(url.hostname.replace(/\.+$/, ''));
  if (allowsPrivate || (url.protocol === 'https:' && !isPrivate)) return undefined;
  return 'Events go only to public https addresses. For an n8n on the same network, ask whoever runs this server to allow private ones.';
}
