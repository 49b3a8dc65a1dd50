import { newTeam, server } from '../support/api.ts';
import { startCommand, temporaryFolder } from '../support/command.ts';

/** The server has a process of its own, because Zapier's tester patches Node's HTTP client in a way that breaks webhooks. */
export async function teamThatReachesLoopback() {
  const { operatorToken } = server;
  const env = { OPERATOR_TOKEN: operatorToken, UNSEEN_PRIVATE_WEBHOOKS: '1' };
  const welcome = await startCommand(['serve', '--port', '0', '--data', temporaryFolder()], env).printed('Ctrl-C');
  return newTeam({ url: /running at (\S+)/.exec(welcome)![1]!, operatorToken });
}
