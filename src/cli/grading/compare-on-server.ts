import { dataOf } from '../../client/index.ts';
import type { Comparison } from '../../engine/schemas/comparison.ts';
import { CommandError } from '../command-error.ts';
import { tell } from '../output.ts';
import { connect, explainWithOptions, regradeOn, requireStoredNames, type ServerOptions } from './connection.ts';
import type { BasisFiles } from './options.ts';

type Options = ServerOptions & Partial<BasisFiles> & { 'before-version'?: string; 'after-version'?: string };

export async function compareOnServer(options: Options, before: string[], after: string[]): Promise<Comparison> {
  const regrade = regradeOn(options);
  const { 'before-version': before_version, 'after-version': after_version } = options;
  const earlier = [...before, before_version].filter((name) => name !== undefined);
  const later = [...after, after_version].filter((name) => name !== undefined);
  if (later.length !== 1 || earlier.length > 1 || [...earlier, ...later].includes(''))
    throw new CommandError(
      'Name one stored run or version to compare with the baseline, or one for each side: before, then after.',
    );
  requireStoredNames([...before, ...after]);

  const { client, workflow } = connect(options);
  const query = { before: before[0], after: after[0], before_version, after_version, ...regrade };
  const call = client.GET('/v1/workflows/{workflow}/comparison', { params: { path: { workflow }, query } });
  if ((await call).error?.code === 'no_baseline')
    throw new CommandError(
      `Workflow ${workflow} has no baseline. Name both sides, or make the released version the baseline.`,
    );
  const comparison = (await dataOf(call).catch(explainWithOptions)) as Comparison;
  for (const { code, message } of comparison.warnings) if (code === 'discarded_run') tell(message);
  return comparison;
}
