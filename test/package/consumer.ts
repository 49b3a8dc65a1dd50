// A user's script. It is copied beside the installed package, then compiled and run there.
import { readFileSync } from 'node:fs';
import { createClient, dataOf, type Schemas } from 'unseen/client';

const [url = '', token, runPath = ''] = process.argv.slice(2);
const unseen = createClient({ url, token });

const file = new File([readFileSync(runPath, 'utf8')], 'run.json');
const run: Schemas['Run'] = await unseen.postRun('listing-review', file, { name: 'installed' });
const params = { path: { workflow: 'listing-review', run: run.name } };
const report = await dataOf(unseen.GET('/v1/workflows/{workflow}/runs/{run}/report', { params }));
const silentErrors: number = report.headline.silent_error_rate.count;
console.log(silentErrors);

export function mistakes(): unknown[] {
  return [
    // @ts-expect-error: there is no such path
    unseen.GET('/v1/nothing'),
    // @ts-expect-error: a report has no such field
    report.headlines,
  ];
}
