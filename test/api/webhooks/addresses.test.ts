// No test here connects to anything but its own listener on loopback.
import { Request } from 'miniflare';
import { describe, expect, it, onTestFinished } from 'vitest';
import { webhookSender } from '../../../src/cli/server/webhook-sender.ts';
import { whyNotAllowed } from '../../../src/services/webhooks/addresses.ts';
import { startReceiver } from '../../support/receiver.ts';

const allowed = (url) => [false, true].map((allowsPrivate) => whyNotAllowed(url, allowsPrivate) === undefined);
const each = (list: string) => it.each(list.trim().split(/\s+/));

each(`
  https://hooks.slack.com/services/T0/B0/x https://n8n.example.com:5678/webhook?a=1 https://localhost.example.com/
  https://8.8.8.8/ https://172.32.0.1/ https://[2606:4700::1111]/ https://[::ffff:8.8.8.8]/
`)('%s is public', (url) => expect(allowed(url)).toEqual([true, true]));

each(`
  http://n8n.example.com/ https://localhost/ https://LOCALHOST./ https://a.localhost/ https://n8n:5678/ https://n8n.local/
  https://host.docker.internal/ https://127.0.0.1/ https://127.1/ https://2130706433/ https://0x7f.1/ https://0177.0.0.1/
  https://１２７.0.0.1/ https://10.0.0.1/ https://172.16.0.1/ https://192.168.1.1/ https://100.64.0.1/ https://[::1]/
  https://[fd00::1]/ https://[::ffff:127.0.0.1]/ https://[::ffff:a00:1]/
`)("%s needs the operator's leave", (url) => expect(allowed(url)).toEqual([false, true]));

each(`
  https://169.254.0.1/ https://[fe80::1]/ https://[::ffff:169.254.0.1]/ https://0.0.0.0/ https://[::]/ https://224.0.0.1/
  https://255.255.255.255/ https://[::7f00:1]/ https://[64:ff9b::7f00:1]/ https://[2002:7f00:1::]/ ftp://example.com/
  file:///etc/hosts example.com/hook https://user:password@example.com/ https://example.com@127.0.0.1/
`)('%s is never allowed', (url) => expect(allowed(url)).toEqual([false, false]));

describe("the local server's sender", () => {
  it.each(['localhost', '127.0.0.1'])('checks the address that %s leads to before it connects', async (host) => {
    const receiver = await startReceiver();
    onTestFinished(receiver.close);
    receiver.respond = (response) => response.writeHead(202, { 'x-inside': 'secret' }).end('secret');
    const send = (allowsPrivate) =>
      webhookSender(allowsPrivate)(new Request(`http://${host}:${receiver.port}/`, { method: 'POST', body: '{}' }));

    expect((await send(false)).headers.get('unseen-failure')).toBe('address_not_allowed');
    expect(receiver.got).toEqual([]);
    const reply = await send(true);
    expect([reply.status, [...reply.headers], await reply.text()]).toEqual([202, [], '']);
  });
});
