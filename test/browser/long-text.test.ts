import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { expectStatus, newWorkflow } from '../support/api.ts';
import { listingWorkflow } from '../support/workflows.ts';
import { openBrowser, signIn } from './browser.ts';

const WIDTHS = [1280, 768, 375];
const TABS = ['', '/comparison', '/key-gaps', '/key', '/connect', '/activity', '/settings', '/upload'];
const RUN_TABS = ['', '/records', '/what-if?target=50', '/shares', '/manage'];

/** With the widest letter, and nowhere to break. */
const long = (start: string, length = 100) => start.padEnd(length, 'W');

function pagesOf(workflow: string, version: string, runs: string[]) {
  const runTabs = runs.flatMap((run) => RUN_TABS.map((tab) => `/runs/${run}${tab}`));
  const tabs = [...TABS, `/noise?version=${version}`, ...runTabs];
  return ['/', '/setup', '/tokens', ...tabs.map((tab) => `/workflows/${workflow}${tab}`)];
}

/** Every name, value and note that a page can show is long. */
async function longWorkflow() {
  const [name, version, output, note] = [long('name'), long('version'), long('output'), long('note', 300)];
  const [go, ask, a, b, open] = [long('go', 200), long('ask', 200), long('a'), long('b'), long('open')];
  const ids = ['1', '2', '3'].map((id) => long(id, 200));
  const config = {
    input_field: 'text',
    trap_field: 'trap',
    groups: { [long('group')]: { field: 'trap' } },
    outputs: { [output]: { type: 'set' } },
    routing: { gold_field: 'gold', map: { [go]: 'auto', [ask]: 'review' } },
    thresholds: { auto_publish: { [output]: 0.8 } },
  };
  const key = ids.map((id) => ({ id, text: note, gold: go, trap: id, [output]: [id] }));
  const runOf = (route: string) =>
    ids.map((id) => ({ id, route, [output]: [{ value: long('wrong', 200), confidence: 0.9 }] }));
  const w = await newWorkflow(config, key, { name });
  const change = async (method: string, path: string, body?: unknown) => {
    const answer = await w.send(method, path, body);
    expect(answer.status, answer.text).toBeLessThan(300);
    return answer.body;
  };
  await w.post(b, runOf(go), version);
  await w.post(long('held'), runOf(ask), version);
  await w.post(a, runOf(go), version);
  await change('PATCH', `/runs/${a}`, { note });
  await change('PATCH', `/runs/${b}`, { discarded: note });
  await change('PUT', '/baseline', { run: long('held') });
  await change('POST', '/rulings', { rulings: [{ id: ids[0], output, value: ids[1], ruling: 'add', note }] });
  await change('POST', `/runs/${open}/records?version=${version}`, runOf(go)[0]);
  expectStatus(await w.send('POST', `/runs/${open}/records`, { ...runOf(go)[0], id: long('unknown', 200) }), 422);
  const share = await change('POST', `/runs/${a}/shares`);
  const admin = expectStatus(await w.team.send('POST', '/v1/tokens', { name: long('token'), scopes: ['admin'] }), 201);
  const paths = [
    ...pagesOf(name, version, [a, b]),
    `/workflows/${name}/runs/${open}`,
    `/workflows/${name}/runs/${a}/records/${ids[0]}?trap=${ids[0]}`,
    `/workflows/${name}/runs/${a}/records?trap=${ids[0]}`,
    share.url,
  ];
  return { token: admin.secret, paths };
}

/** Opens each page at each width, with its folds open. */
async function visit(token: string, paths: string[], check: (page: Page, width: number, where: string) => unknown) {
  const { page } = await openBrowser();
  await signIn(page, token);
  for (const path of paths) {
    expect((await page.goto(path))!.status(), path).toBe(200);
    await page.locator('details').evaluateAll((folds) => folds.map((fold) => fold.setAttribute('open', '')));
    for (const width of WIDTHS) {
      await page.setViewportSize({ width, height: 800 });
      await check(page, width, `${path.replace(/W+/g, '…')} at ${width}`);
    }
  }
}

it('lets no long text widen a page', async () => {
  const { token, paths } = await longWorkflow();
  await visit(token, paths, async (page, width, where) => {
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), where).toBe(width);
  });
});

it('breaks no ordinary word or figure', async () => {
  const { team } = await listingWorkflow('v1-a', 'v1-b', 'v2-a');
  await visit(team.admin, pagesOf('w', 'v1', ['v1-a']), async (page, _, where) => {
    expect.soft(await page.evaluate(brokenWords), where).toEqual([]);
  });
});

/** Runs in the page. Code, such as a URL to copy, may break anywhere. */
function brokenWords() {
  const texts = [...document.querySelectorAll('body :not(code, textarea)')]
    .flatMap((element) => [...element.childNodes])
    .filter((node) => node instanceof Text);
  const range = new Range();
  return texts.flatMap((text) =>
    [...text.data.matchAll(/\w[\w.%]*/g)].flatMap(({ 0: word, index }) => {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      return range.getClientRects().length > 1 ? [word] : [];
    }),
  );
}
