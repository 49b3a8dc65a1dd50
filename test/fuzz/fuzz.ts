import { type Answer, breachIn } from './contract.ts';
import { addressOf, type Request } from './requests.ts';
import { playRound } from './round.ts';

export interface Target {
  url: string;
  operatorToken: string;
}

export interface Outcome {
  answers: { operationId: string; status: number }[];
  /** Each with its request, and the command that repeats it. */
  failures: string[];
}

const ROUND = 200;
const AT_ONCE = 3;
const TIMEOUT_MS = 60_000;

class RoundOver extends Error {}

/** Plays rounds with consecutive seeds. They share nothing, so any one can be replayed alone. */
export async function fuzz(target: Target, seed: number, requests: number): Promise<Outcome> {
  const outcome: Outcome = { answers: [], failures: [] };
  let started = 0;
  const playOn = async () => {
    while (started * ROUND < requests) {
      const round = started++;
      await checkRound(target, seed + round, Math.min(ROUND, requests - round * ROUND), outcome);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, playOn));
  return outcome;
}

async function checkRound({ url, operatorToken }: Target, seed: number, requests: number, outcome: Outcome) {
  let sent = 0;
  await playRound(seed, operatorToken, async (request, token) => {
    if (++sent > requests) throw new RoundOver();
    const answer = await exchange(url, token, request);
    const breach = breachIn(request.operation, answer);
    outcome.answers.push({ operationId: request.operation.operationId, status: answer.status });
    if (breach) outcome.failures.push(describeFailure(breach, request, answer, `--seed ${seed} --requests ${sent}`));
    if (answer.status >= 300) return undefined;
    return answer.type === 'application/json' ? JSON.parse(answer.text) : {};
  }).catch((error) => {
    if (!(error instanceof RoundOver)) throw new Error(`Seed ${seed} stopped at request ${sent}.`, { cause: error });
  });
}

async function exchange(url: string, token: string, request: Request): Promise<Answer> {
  const { operation, body } = request;
  const response = await fetch(url + addressOf(request), {
    method: operation.method,
    redirect: 'manual',
    headers: {
      authorization: `Bearer ${token}`,
      cookie: `unseen_token=${token}`,
      ...(body?.contentType && { 'content-type': body.contentType }),
    },
    body: body?.bytes,
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const type = response.headers.get('content-type')?.split(';')[0];
  return { status: response.status, type, text: await response.text() };
}

function describeFailure(breach: string, request: Request, answer: Answer, replay: string) {
  const { operation, body } = request;
  const excerpt = (text: string) => JSON.stringify(text.slice(0, 600));
  return [
    `${operation.operationId}: ${breach}`,
    `  request: ${operation.method} ${addressOf(request).slice(0, 300)}`,
    ...(body ? [`  body: ${body.contentType} ${excerpt(Buffer.from(body.bytes).toString())}`] : []),
    `  answer: ${answer.status} ${excerpt(answer.text)}`,
    `  replay: npm run fuzz -- ${replay}`,
  ].join('\n');
}
