import { parse } from 'node:path';
import { parseArgs } from 'node:util';
import { compareRuns, type Side } from '../engine/comparison/comparison.ts';
import { headlineOf } from '../engine/headline.ts';
import type { Comparison } from '../engine/schemas/comparison.ts';
import { renderComparison } from '../views/comparison.ts';
import { CommandError } from './command-error.ts';
import type { ServerOptions } from './grading/connection.ts';
import { type Exam, judgeFile, readExam } from './grading/local.ts';
import { type ExamFiles, OPTIONS, readFormat, refuseOptions, requireExamFiles } from './grading/options.ts';
import { conclude, print, toJson } from './output.ts';

export const usage: string = `Usage: unseen compare --config FILE --key FILE BEFORE AFTER
       unseen compare --url URL --workflow NAME [--config current] [--key current] [BEFORE] AFTER

Says whether a change helped. BEFORE and AFTER are two runs' files, compared with no server or network.
With --url, they are the names of stored runs, and BEFORE defaults to the workflow's baseline.

  --config FILE     The workflow's config, in JSON
  --key FILE        The answer key: a .json, .jsonl, .csv, .tsv or .xlsx file, as the runs are
  --format FORMAT   text, markdown or json (default: text)

  --url URL         The server that holds the runs
  --workflow NAME   Their workflow
  --token TOKEN     A token with the read scope (default: UNSEEN_TOKEN)
  --config, --key   "current" or a fingerprint, to grade both on (default: the newer run's)

Exit code: 0 no regression; 1 AFTER regressed, or either run was an outage; 2 could not be compared.`;

type Options = ServerOptions & Partial<ExamFiles>;

const ON_SERVER = /^(current|[0-9a-f]{64})$/;

const RENDERERS = {
  text: (comparison) => renderComparison(comparison, 'text'),
  markdown: (comparison) => renderComparison(comparison, 'markdown'),
  json: toJson,
} satisfies Record<string, (comparison: Comparison) => string>;

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const render = readFormat(values.format, RENDERERS);
  const comparison = await (values.url === undefined ? compareFiles : compareStored)(values, positionals);
  print(render(comparison));
  return conclude(`Run ${comparison.after.run} did not pass:`, comparison.regressions);
}

async function compareFiles(options: Options, paths: string[]): Promise<Comparison> {
  refuseOptions(options, ['workflow', 'token'], 'needs --url.');
  const [before, after, ...others] = paths;
  if (!before || !after || others.length > 0)
    throw new CommandError("Name two runs' files: the one before the change, then the one after it.");
  const exam = await readExam(requireExamFiles(options));
  const nameOf = (path: string): string => (parse(before).name === parse(after).name ? path : parse(path).name);
  return compareRuns(exam.setup, await sideOf(exam, before, nameOf(before)), await sideOf(exam, after, nameOf(after)));
}

async function sideOf(exam: Exam, path: string, name: string): Promise<Side> {
  const { judgments } = await judgeFile(exam, path);
  return { name, key: exam.key, wholeHeadline: headlineOf(exam.setup, judgments), judgments, repeats: [] };
}

async function compareStored(options: Options, names: string[]): Promise<Comparison> {
  const files = (['config', 'key'] as const).filter((name) => !ON_SERVER.test(options[name] ?? ''));
  refuseOptions(
    options,
    files,
    'takes "current" or a fingerprint with --url: stored runs are compared on what the server has.',
  );
  const [after, before, ...others] = names.toReversed();
  if (!after || before === '' || others.length > 0)
    throw new CommandError('Name one stored run to compare with the baseline, or two: before, then after.');
  if (names.some((name) => /[/\\]/.test(name)))
    throw new CommandError('With --url, runs are named as they are stored. Post a file with "unseen grade" first.');
  return (await import('./grading/remote.ts')).compareOnServer(options, after, before);
}
