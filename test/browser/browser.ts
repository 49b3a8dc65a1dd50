import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { server } from '../support/api.ts';

function chromiumOnPath() {
  const places = process.env.PATH!.split(delimiter);
  const found = places
    .flatMap((place) => ['chromium', 'chromium.exe'].map((name) => join(place, name)))
    .find(existsSync);
  if (!found) throw new Error('The browser tests need chromium on the PATH.');
  return found;
}

/** A browser with no cookies. Its test fails on a CSP violation, a script error or a request to any other host. */
export async function openBrowser(options: BrowserContextOptions = {}) {
  const browser = await chromium.launch({ executablePath: chromiumOnPath() });
  const context = await browser.newContext({ baseURL: server.url, ...options });
  context.setDefaultTimeout(30_000);
  const faults: string[] = [];
  await context.route(
    (url) => url.origin !== server.url,
    (route) => {
      faults.push(`A request to ${route.request().url()}`);
      return route.abort();
    },
  );
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('console', (message) => {
    if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
  });
  onTestFinished(async () => {
    await browser.close();
    expect(faults).toEqual([]);
  });
  return { page: await context.newPage(), faults };
}

export async function press(page: Page, name: string) {
  const control = page.getByRole('button', { name, exact: true }).or(page.getByRole('link', { name, exact: true }));
  await Promise.all([page.waitForEvent('load'), control.first().click()]);
}

export async function signIn(page: Page, token: string) {
  await page.goto('/');
  await page.getByLabel('Token').fill(token);
  await press(page, 'Sign in');
}

export const textOf = (page: Page) => page.locator('main').innerText();

export const copyable = (page: Page, label: string) =>
  page
    .locator('figure', { has: page.getByText(label, { exact: true }) })
    .locator('code')
    .innerText();
