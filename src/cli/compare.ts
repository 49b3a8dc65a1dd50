import { parseArgs } from 'node:util';
import { nameSide } from '../engine/comparison/names.ts';
import type { Comparison } from '../engine/schemas/comparison.ts';
import { capitalized } from '../engine/words.ts';
import { renderComparison } from '../views/comparison.ts';
import { renderComparisonJunit } from '../views/comparison-junit.ts';
import { CommandError } from './command-error.ts';
import { compareFiles } from './grading/compare-files.ts';
import { compareOnServer } from './grading/compare-on-server.ts';
import { OPTIONS, readFormat, refuseOptions, requireBasisFiles } from './grading/options.ts';
import { conclude, print, toJson } from './output.ts';

export const usage: string = `Usage: unseen compare --config FILE --key FILE BEFORE AFTER
       unseen compare --config FILE --key FILE --before FILE... --after FILE...
       unseen compare --url URL --workflow NAME [--before-version NAME] --after-version NAME
       unseen compare --url URL --workflow NAME [BEFORE] AFTER

Says whether a change helped. Without --url, it compares runs' files with no server or network.
With --url, it compares stored versions or runs, and the earlier side defaults to the workflow's baseline.

  --config FILE           The workflow's config, in JSON
  --key FILE              The answer key: a .json, .jsonl, .csv, .tsv or .xlsx file, as the runs are
  --before FILE...        Every run of the version before the change
  --after FILE...         Every run of the version after it
  --before-config FILE    The config before the change, if its threshold or routing differed
  --only-keyed            Leave out the runs' records that the key lacks
  --format FORMAT         text, markdown, json or junit (default: text)

  --url URL               The server that holds the runs
  --workflow NAME         Their workflow
  --before-version NAME   Use every usable run of this version, in place of the run BEFORE
  --after-version NAME    The same, in place of the run AFTER
  --token TOKEN           A token with the read scope (default: UNSEEN_TOKEN)
  --config, --key         "current" or a fingerprint, to grade every run on (default: the newest run's)

Exit code: 0 no regression; 1 the change regressed, or a side has no usable run; 2 could not be compared.`;

const COMPARE_OPTIONS = {
  ...OPTIONS,
  before: { type: 'string', multiple: true },
  after: { type: 'string', multiple: true },
  'before-config': { type: 'string' },
  'before-version': { type: 'string' },
  'after-version': { type: 'string' },
} as const;

const RENDERERS = {
  text: (comparison) => renderComparison(comparison, 'text'),
  markdown: (comparison) => renderComparison(comparison, 'markdown'),
  json: toJson,
  junit: renderComparisonJunit,
} satisfies Record<string, (comparison: Comparison) => string>;

type Token = { kind: string; name?: string; value?: string };

export async function run(args: string[]): Promise<number> {
  const { values, tokens } = parseArgs({ args, options: COMPARE_OPTIONS, allowPositionals: true, tokens: true });
  const render = readFormat(values.format, RENDERERS);
  if (values.url === undefined) {
    refuseOptions(values, ['workflow', 'token'], 'needs --url.');
    refuseOptions(
      values,
      ['before-version', 'after-version'],
      "needs --url. List a version's files with --before or --after.",
    );
  } else {
    refuseOptions(values, ['only-keyed'], 'is for files. A stored run has only the records of its key.');
    refuseOptions(values, ['before-config'], 'is for files. A stored run keeps the config that it was posted under.');
  }
  const { before, after } = sidesIn(tokens, values['after-version'] !== undefined);
  const comparison = await (values.url === undefined
    ? compareFiles(requireBasisFiles(values), before, after)
    : compareOnServer(values, before, after));
  print(render(comparison));
  return conclude(`${capitalized(nameSide(comparison.after))} did not pass:`, comparison.regressions);
}

/** Every name that follows --before or --after is of that side, so that `--before old/*.csv` works in a shell. */
function sidesIn(tokens: readonly Token[], hasAfterVersion: boolean): Record<'before' | 'after', string[]> {
  const names = { before: [] as string[], after: [] as string[], bare: [] as string[] };
  let list = names.bare;
  for (const { kind, name, value } of tokens) {
    if (kind === 'option') list = name === 'before' || name === 'after' ? names[name] : names.bare;
    if (kind === 'positional' || (kind === 'option' && list !== names.bare)) list.push(value!);
  }
  const { before, after, bare } = names;
  if (after.length === 0 && !hasAfterVersion) after.push(...bare.splice(-1));
  if (before.length === 0) before.push(...bare.splice(-1));
  if (bare.length > 0)
    throw new CommandError('Name two runs, before and then after. For several files a side, use --before and --after.');
  return { before, after };
}
