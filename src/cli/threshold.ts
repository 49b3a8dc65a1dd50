import { parse } from 'node:path';
import { parseArgs } from 'node:util';
import { dataOf } from '../client/index.ts';
import { doubtsAbout } from '../engine/report/warnings.ts';
import type { SafeThreshold, ThresholdQuestion } from '../engine/schemas/threshold.ts';
import { findSafeThreshold } from '../engine/threshold/search.ts';
import { Refusal } from '../refusal.ts';
import { renderThreshold } from '../views/threshold.ts';
import { CommandError } from './command-error.ts';
import {
  connect,
  explainWithOptions,
  regradeOn,
  requireStoredNames,
  type ServerOptions,
  withOptions,
} from './grading/connection.ts';
import { judgeFile, readBasis } from './grading/local.ts';
import { type BasisFiles, OPTIONS, readFormat, refuseOptions, requireBasisFiles } from './grading/options.ts';
import { conclude, print, toJson } from './output.ts';

export const usage: string = `Usage: unseen threshold --config FILE --key FILE --target RATE RUN
       unseen threshold --url URL --workflow NAME --target RATE RUN

Finds the confidence threshold that lets the most records out while the silent error rate is shown to be under
the target. RUN is a file, read with no server or network. With --url, it is the name of a stored run.

  --target RATE     The highest silent error rate that you accept, such as 2% or 0.02
  --output NAME     The output whose confidence decides, if several could
  --config FILE     The workflow's config, in JSON
  --key FILE        The answer key: a .json, .jsonl, .csv, .tsv or .xlsx file, as the run is
  --only-keyed      Leave out the records of the run's file that the key lacks
  --format FORMAT   text, markdown or json (default: text)

  --url URL         The server that holds the run
  --workflow NAME   Its workflow
  --token TOKEN     A token with the read scope (default: UNSEEN_TOKEN)
  --config, --key   "current" or a fingerprint, to grade the run on (default: its own)

Exit code: 0 a threshold was found; 1 none is safe; 2 could not be searched.`;

const RENDERERS = {
  text: (answer) => renderThreshold(answer, 'text'),
  markdown: (answer) => renderThreshold(answer, 'markdown'),
  json: toJson,
} satisfies Record<string, (answer: SafeThreshold) => string>;

type Options = ServerOptions & Partial<BasisFiles>;

export async function run(args: string[]): Promise<number> {
  const options = { ...OPTIONS, target: { type: 'string' }, output: { type: 'string' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const render = readFormat(values.format, RENDERERS);
  const [name, ...others] = positionals;
  if (!name || others.length > 0) throw new CommandError('Name one run. "unseen threshold --help" shows how.');
  const question = { target: readTarget(values.target), output: values.output };
  const answer = await (values.url === undefined ? searchFile : searchStored)(values, name, question);
  print(render(answer));
  return conclude('No threshold is safe:', answer.reason ? [{ message: answer.reason }] : []);
}

function readTarget(text = ''): number {
  const target = text.endsWith('%') ? Number(`${text.slice(0, -1).trim()}e-2`) : Number(text);
  if (target >= 1e-9 && target < 1) return target;
  throw new CommandError('--target takes the highest silent error rate that you accept, such as 2% or 0.02.');
}

async function searchFile(options: Options, path: string, question: ThresholdQuestion): Promise<SafeThreshold> {
  refuseOptions(options, ['workflow', 'token'], 'needs --url.');
  const basis = await readBasis(requireBasisFiles(options));
  const { judgments } = await judgeFile(basis, path);
  const { name } = parse(path);
  try {
    const found = findSafeThreshold(basis.setup, name, judgments, question);
    return { ...found, warnings: [...found.warnings, ...doubtsAbout(basis.setup, name, judgments)] };
  } catch (error) {
    throw error instanceof Refusal ? new CommandError(withOptions(error.message)) : error;
  }
}

async function searchStored(options: Options, run: string, question: ThresholdQuestion): Promise<SafeThreshold> {
  const query = { ...question, ...regradeOn(options) };
  requireStoredNames([run]);
  const { client, workflow } = connect(options);
  const call = client.GET('/v1/workflows/{workflow}/runs/{run}/threshold', {
    params: { path: { workflow, run }, query },
  });
  return (await dataOf(call).catch(explainWithOptions)) as SafeThreshold;
}
