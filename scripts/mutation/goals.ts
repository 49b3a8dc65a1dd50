import type { schema } from '@stryker-mutator/api/core';
import { declareValuePlugin, PluginKind } from '@stryker-mutator/api/plugin';

/**
 * Tests must catch this percentage of each folder's mutants. Stryker itself has only one threshold for the whole run.
 */
const GOALS = { 'src/engine': 90, 'src/intake': 80 };

function onMutationTestReportReady({ files }: schema.MutationTestResult): void {
  for (const [folder, goal] of Object.entries(GOALS)) {
    const mutants = Object.entries(files).flatMap(([path, file]) => (path.startsWith(folder) ? file.mutants : []));
    if (mutants.length === 0) continue;
    const caught = mutants.filter(({ status }) => status === 'Killed' || status === 'Timeout').length;
    const score = (100 * caught) / mutants.length;
    const verdict = score < goal ? 'below' : 'meets';
    console.log(`${folder}: ${score.toFixed(1)}% (${caught} of ${mutants.length}), ${verdict} the goal of ${goal}%`);
    if (score < goal) process.exitCode = 1;
  }
}

export const strykerPlugins: unknown[] = [
  declareValuePlugin(PluginKind.Reporter, 'goals', { onMutationTestReportReady }),
];
