import { readFileSync } from 'node:fs';
import { packagePath } from '../../src/cli/paths.ts';

export const fixturePath = (path: string) => packagePath(`fixtures/${path}`);
export const fixtureText = (path: string) => readFileSync(fixturePath(path), 'utf8');
export const fixture = (path: string) => JSON.parse(fixtureText(path));

/** A file of fixtures/shapes, as someone would choose it for an upload. */
export const shapeFile = (name: string) => new File([readFileSync(fixturePath(`shapes/${name}`))], name);
