import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { packagePath } from '../../src/cli/paths.ts';

const read = (path) => readFileSync(packagePath(path), 'utf8');
const matches = (path, pattern) => [...read(path).matchAll(pattern)].map(([, found]) => found!);
const filesIn = (folder, name) =>
  readdirSync(packagePath(folder), { recursive: true, encoding: 'utf8' })
    .filter((path) => name.test(path))
    .map((path) => join(folder, path));

const PAGES = ['README.md', 'CHANGELOG.md', 'fixtures/README.md', ...filesIn('docs', /\.md$/)];
const CODE = ['src', 'recipes', 'scripts', 'bench', 'integrations/n8n/nodes', 'integrations/zapier/src'].flatMap(
  (folder) => filesIn(folder, /\.(tsx?|json)$/),
);

function anchorsOf(page) {
  const headings = matches(page, /^#+ (.*)/gm).map((title) => title.toLowerCase().replace(/[^\w -]/g, ''));
  return [...headings.map((title) => title.replaceAll(' ', '-')), ...matches(page, /id="(.*?)"/g)];
}

function isBroken(target) {
  const [path, anchor] = target.split('#');
  return !existsSync(packagePath(path)) || (anchor !== undefined && !anchorsOf(path).includes(anchor));
}

const linksIn = (page) =>
  matches(page, /\]\((?!http)([^)]+)\)/g).map((link) =>
    link.startsWith('#') ? page + link : join(dirname(page), link),
  );

const brokenIn = (files, targetsOf) =>
  files.flatMap((file) =>
    targetsOf(file)
      .filter(isBroken)
      .map((target) => `${file}: ${target}`),
  );

it('every link in the manual leads somewhere', () => {
  expect(brokenIn(PAGES, linksIn)).toEqual([]);
});

it('every path that the manual names exists', () => {
  const pathsIn = (page) => matches(page, /`((?:src|test|bench|scripts|fixtures)\/[\w./-]+)`/g);
  expect(brokenIn(PAGES, pathsIn)).toEqual([]);
});

it('every page that the code names exists', () => {
  expect(brokenIn(CODE, (file) => matches(file, /(docs\/[\w/-]+\.md(?:#[\w-]+)?)/g))).toEqual([]);
});

it('the README leads to every page', () => {
  expect(linksIn('README.md')).toEqual(expect.arrayContaining(filesIn('docs', /\.md$/)));
});
