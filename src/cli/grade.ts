import { parse } from 'node:path';
import { parseArgs } from 'node:util';
import { listedRecord } from '../engine/report/record-list.ts';
import { buildReport } from '../engine/report/report.ts';
import { renderJunit } from '../views/junit.ts';
import { reasonsToStop } from '../views/reasons-to-stop.ts';
import { renderRecordsCsv } from '../views/records-csv.ts';
import { renderReport } from '../views/report.ts';
import { CommandError } from './command-error.ts';
import { judgeFile, readBasis } from './grading/local.ts';
import { type BasisFiles, OPTIONS, readFormat, refuseOptions, requireBasisFiles } from './grading/options.ts';
import type { Graded } from './grading/remote.ts';
import { conclude, print, toJson } from './output.ts';

export const usage: string = `Usage: unseen grade --config FILE --key FILE RUN
       unseen grade --url URL --workflow NAME [--name NAME] [--version NAME] RUN

Prints the report on RUN, a .json, .jsonl, .csv, .tsv or .xlsx file. Without --url, it uses no server or network.

  --config FILE     The workflow's config, in JSON
  --key FILE        The answer key, in any of the formats above
  --only-keyed      Leave out the run's records that the key lacks
  --format FORMAT   text, markdown, json, junit, or csv for each record's judgment (default: text)
  --name NAME       The run's name (default: the file's; on a server, one made from its content)

  --url URL         Post the run to this server. --config and --key then set up a new workflow,
                    and must match an existing one: they never change it.
  --workflow NAME   The workflow to post to
  --version NAME    The version of the workflow that made the run
  --token TOKEN     A token with the ingest and read scopes (default: UNSEEN_TOKEN)

Exit code: 0 passed, or the config sets no release check; 1 failed it, was an outage, or has been discarded;
           2 could not be graded.`;

const RENDERERS = {
  text: ({ report }) => renderReport(report, 'text'),
  markdown: ({ report }) => renderReport(report, 'markdown'),
  json: ({ report }) => toJson(report),
  junit: ({ report }) => renderJunit(report),
  csv: ({ csv }) => csv(),
} satisfies Record<string, (graded: Graded) => string | Promise<string>>;

export async function run(args: string[]): Promise<number> {
  const options = { ...OPTIONS, name: { type: 'string' }, version: { type: 'string' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const render = readFormat(values.format, RENDERERS);
  const [path, ...others] = positionals;
  if (!path || others.length > 0) throw new CommandError('Name one run\'s file. "unseen grade --help" shows how.');
  if (values.url === undefined) refuseOptions(values, ['workflow', 'version', 'token'], 'needs --url.');

  const graded = await (values.url === undefined
    ? gradeFile(requireBasisFiles(values), path, values.name)
    : (await import('./grading/remote.ts')).gradeOnServer(values, path));
  print(await render(graded));
  return conclude(`Run ${graded.report.run} did not pass:`, reasonsToStop(graded.report));
}

async function gradeFile(files: BasisFiles, path: string, name?: string): Promise<Graded> {
  const basis = await readBasis(files);
  const { setup, key, config } = basis;
  const { judgments, inputsChecked } = await judgeFile(basis, path);
  const provenance = { run: name || parse(path).name, key, config, inputs_checked: inputsChecked, warnings: [] };
  return {
    report: buildReport(setup, judgments, provenance),
    csv: () =>
      renderRecordsCsv(
        setup,
        judgments.map((judged) => listedRecord(setup, judged)),
      ),
  };
}
