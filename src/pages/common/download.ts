import type { RequestContext } from '../../routes/env.ts';
import { rendered } from '../../routes/renderings.ts';
import { writeCsv } from '../../views/csv.ts';

export function download(c: RequestContext, fileName: string, csv: string | ReadableStream): Response {
  c.header('Content-Disposition', `attachment; filename*=UTF-8''${encodeURIComponent(fileName)}`);
  return rendered(c, 'csv', csv);
}

export function downloadIds(c: RequestContext, fileName: string, ids: readonly string[]): Response {
  return download(c, fileName, writeCsv(['id', ...ids].map((id) => [id])));
}
