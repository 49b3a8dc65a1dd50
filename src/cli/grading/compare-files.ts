import { parse, resolve } from 'node:path';
import { fingerprint, writeRun } from '../../engine/canonical.ts';
import { compareSides } from '../../engine/comparison/comparison.ts';
import { addConfigChanges, type ConfigChanges, NO_CHANGES } from '../../engine/comparison/config-changes.ts';
import { addRun, type ComparedRuns, newSide } from '../../engine/comparison/side.ts';
import { headlineOf } from '../../engine/headline.ts';
import { reasonToLeaveOut, whyUnusable } from '../../engine/report/usable.ts';
import { doubtsAbout } from '../../engine/report/warnings.ts';
import type { Comparison } from '../../engine/schemas/comparison.ts';
import type { Message } from '../../engine/schemas/figures.ts';
import type { Setup } from '../../engine/setup.ts';
import { withoutRepeats } from '../../engine/words.ts';
import { CommandError } from '../command-error.ts';
import { asRoutedBy, assumptionsIn, readEarlierSetup } from './earlier-config.ts';
import { judgeFile, type LocalBasis, readBasis } from './local.ts';
import type { BasisFiles } from './options.ts';

export async function compareFiles(
  files: BasisFiles & { 'before-config'?: string },
  before: string[],
  after: string[],
): Promise<Comparison> {
  if (before.length === 0 || after.length === 0)
    throw new CommandError("Name two runs' files: the one before the change, then the one after it.");
  const paths = [...before, ...after];
  const repeated = paths.find((path, i) => paths.slice(0, i).some((other) => resolve(other) === resolve(path)));
  if (repeated && paths.length > 2)
    throw new CommandError(`${repeated} is named twice, and would pass for two runs. Name each file once.`);
  const basis = await readBasis(files);
  const areNamesDistinct = new Set(paths.map((path) => parse(path).name)).size === paths.length;
  const nameOf = (path: string): string => (areNamesDistinct ? parse(path).name : path);
  const earlier = await readSide(basis, before, nameOf, await readEarlierSetup(basis, files['before-config']));
  const later = await readSide(basis, after, nameOf, basis.setup);
  const comparison = compareSides(basis.setup, earlier.side, later.side, earlier.configChanges);
  const assumptions = files['before-config'] === undefined ? assumptionsIn(comparison, basis.setup) : [];
  return {
    ...comparison,
    summary: [comparison.summary, ...assumptions].join(' '),
    warnings: withoutRepeats([...comparison.warnings, ...earlier.doubts, ...later.doubts]),
  };
}

/** Several files are treated as a server treats a version: any that is no evidence is left out. */
async function readSide(
  basis: LocalBasis,
  paths: string[],
  nameOf: (path: string) => string,
  ownSetup: Setup,
): Promise<{ side: ComparedRuns; configChanges: ConfigChanges; doubts: Message[] }> {
  const side = newSide(basis);
  const doubts: Message[] = [];
  let configChanges = NO_CHANGES;
  for (const path of paths) {
    const read = await judgeFile(basis, path);
    const { judgments, run } = ownSetup === basis.setup ? read : asRoutedBy(ownSetup, basis, read.run);
    configChanges = addConfigChanges(configChanges, ownSetup, basis.setup, judgments);
    const name = nameOf(path);
    const result = { headline: headlineOf(basis.setup, judgments), warnings: [] };
    const about = { name, fingerprint: fingerprint(writeRun(basis.setup, run)), size: run.length };
    const reason = paths.length > 1 && reasonToLeaveOut(result);
    if (reason) {
      side.leftOut.push({ name, reason });
      continue;
    }
    addRun(basis.setup, side, { ...about, unusable: whyUnusable(result) }, judgments);
    doubts.push(...doubtsAbout(basis.setup, name, judgments));
  }
  return { side, configChanges, doubts };
}
