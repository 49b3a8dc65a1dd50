import { readFileSync } from 'node:fs';
import { CommandError } from '../command-error.ts';
import { packagePath } from '../paths.ts';
import { checkOf, TRAFFIC_CONFIG, TRAFFIC_WEEKS, ticketsOfWeek } from './example-traffic.ts';
import type { RequestLog } from './request-log.ts';

export const EXAMPLE_PATH: string = '/v1/workflows/listing-review';
export const LIVE_EXAMPLE: string = 'ticket-sorting';

const CHECKS_A_WEEK = 30;
/** The last round is left open, so that a new user has some records to check. */
const LEFT_TO_CHECK = 10;

const RUNS = { v1: ['v1-a', 'v1-b', 'v1-c'], v2: ['v2-a', 'v2-b', 'v2-c'] };

/** Sets the example up through the API, as any user would. */
export class Example {
  readonly #url: string;
  readonly #log: RequestLog;

  constructor(url: string, log: RequestLog) {
    this.#url = url;
    this.#log = log;
  }

  /** Resolves to the new team's admin token. */
  async makeTeam(operatorToken: string): Promise<string> {
    const answer = await this.#send(operatorToken, 'POST', '/v1/teams', JSON.stringify({ name: 'My team' }));
    return JSON.parse(answer).token.secret;
  }

  async accepts(token: string): Promise<boolean> {
    const response = await fetch(`${this.#url}/v1/workflows`, { headers: { authorization: `Bearer ${token}` } });
    await response.body?.cancel();
    this.#log.hide(response);
    return response.status !== 401;
  }

  /** Resolves to the first run's report. Each step is harmless to repeat. */
  async load(token: string): Promise<string> {
    await this.#send(token, 'PUT', EXAMPLE_PATH, fixture('config.json'));
    await this.#send(token, 'POST', `${EXAMPLE_PATH}/keys`, fixture('key.json'));
    for (const [version, names] of Object.entries(RUNS)) {
      for (const name of names) {
        const path = `${EXAMPLE_PATH}/runs?name=${name}&version=${version}`;
        await this.#send(token, 'POST', path, fixture(`runs/${name}.json`));
      }
    }
    return this.#send(token, 'GET', `${EXAMPLE_PATH}/runs/v1-a/report?format=text`);
  }

  /** Posts, draws and checks a week at a time. After a start that was cut short, it goes on from the last round. */
  async loadLive(token: string): Promise<void> {
    const send = async (method: string, path: string, body?: object) =>
      JSON.parse(await this.#send(token, method, `/v1/workflows/${LIVE_EXAMPLE}${path}`, JSON.stringify(body)));
    await send('PUT', '', TRAFFIC_CONFIG);
    const { latest_round } = await send('GET', '/live');
    for (let week = latest_round?.number ?? 0; week < TRAFFIC_WEEKS; week++) {
      await send('POST', '/live', ticketsOfWeek(week, Date.now()));
      const { number } = await send('POST', '/live/rounds', { size: CHECKS_A_WEEK });
      const drawn: { id: string }[] = (await send('GET', `/live/rounds/${number}/records`)).data;
      const done = number < TRAFFIC_WEEKS ? drawn : drawn.slice(0, -LEFT_TO_CHECK);
      await send('POST', '/live/checks', { checks: done.map(({ id }) => checkOf(id)) });
    }
  }

  async #send(token: string, method: string, path: string, body?: string): Promise<string> {
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    const response = await fetch(this.#url + path, { method, headers, body });
    const text = await response.text();
    if (!response.ok)
      throw new CommandError(`Could not load the example: ${method} ${path} got ${response.status} ${text}`);
    this.#log.hide(response);
    return text;
  }
}

function fixture(name: string): string {
  return readFileSync(packagePath(`fixtures/listing-review/${name}`), 'utf8');
}
