import { expect } from 'vitest';
import { newTeam } from '../../support/api.ts';
import { fieldsIn, textOf, visitor } from './visitor.ts';

/** Someone at the set-up. `press` sends the page's form as it stands, with any changes, and follows the redirects. */
export async function startSetUp(given?) {
  const team = given ?? (await newTeam());
  const browser = visitor(team.admin);
  let page = { path: '', step: '', html: '', text: '', status: 0, fields: {} };

  async function arrive(answer, path: string) {
    if (answer.status === 303) return open(answer.headers.get('location'));
    const step = path.replace(/\?.*/, '').split('/').at(-1)!;
    page = {
      path,
      step,
      html: answer.text,
      text: textOf(answer.text),
      status: answer.status,
      fields: fieldsIn(answer.text),
    };
    return page;
  }
  const open = async (path: string) => arrive(await browser.get(path), path);
  const press = async (to: string, changes = {}) =>
    arrive(await browser.post(page.path, { ...page.fields, ...changes, to }), page.path);

  await open('/setup');
  const draft = page.path.replace(/\/files$/, '');
  return {
    team,
    draft,
    press,
    /** As the browser's Back button does. */
    openStep: (step: string) => open(`${draft}/${step}`),
    sendFiles: (files: object) => press('decision', { name: 'w', ...files }),
    stored: async (path = '') => (await team.send('GET', `/v1/workflows${path}`)).body,
    /** Says what each route means: those that are listed go out unseen, and a person sees the others. */
    meanings: (auto: RegExp) =>
      Object.fromEntries(
        Object.entries<string[]>(page.fields)
          .filter(([name, [route]]) => /^routes\.\d+\.name$/.test(name) && route)
          .map(([name, [route]]) => [name.replace('name', 'goes'), auto.test(route) ? 'auto' : 'review']),
      ),
  };
}

/** Goes as far as the dry run, answering only what is never guessed. */
export async function toDryRun(
  files: object,
  { by = 'field', auto = /send|auto|answer/i, columns = {}, routes = {} } = {},
) {
  const setUp = await startSetUp();
  const expectStep = (page, step: string) => expect(page.step, page.text.slice(0, 700)).toBe(step);
  expectStep(await setUp.sendFiles(files), 'decision');
  expectStep(await setUp.press('columns', { 'routing.by': by }), 'columns');
  expectStep(await setUp.press('routes', columns), 'routes');
  const page = await setUp.press('check', { ...setUp.meanings(auto), ...routes });
  expectStep(page, 'check');
  return { ...setUp, page };
}

export async function acceptGuesses(files: object, answers = {}) {
  const setUp = await toDryRun(files, answers);
  expect(setUp.page.status, setUp.page.text.slice(0, 900)).toBe(200);
  expect((await setUp.stored()).data).toEqual([]);
  const end = await setUp.press('finish');
  expect(end.path, end.text.slice(0, 700)).toMatch(/^\/workflows\/w/);
  return {
    ...setUp,
    end,
    config: (await setUp.stored('/w')).config,
    silentErrors: async () => (await setUp.stored('/w/runs/sample/report')).silent_errors.records.map(({ id }) => id),
  };
}
