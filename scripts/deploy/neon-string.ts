import { CommandError } from '../../src/cli/command-error.ts';

export interface NeonDatabase {
  /** The Worker uses the pooler, since its many short queries would use up the direct connections. */
  pooled: string;
  /** Migrations use a direct connection. */
  direct: string;
  /** The region is named as Cloudflare names it, such as "aws:us-east-1". */
  region: string;
}

/**
 * A host looks like ep-cool-name-123456-pooler.c-2.us-east-1.aws.neon.tech, where "-pooler" and "c-2" may be missing.
 */
const HOST = /^(?<endpoint>[^.]+?)(-pooler)?(?<rest>(\.[^.]+)*\.(?<region>[^.]+)\.(?<cloud>aws|azure)\.neon\.tech)$/;

/** Takes either of Neon's two strings, alone or inside the `psql '…'` that its console copies. */
export function readNeonString(text: string): NeonDatabase {
  const url = URL.parse(/postgres(ql)?:\/\/[^\s'"]+/.exec(text)?.[0] ?? '');
  const host = HOST.exec(url?.hostname ?? '')?.groups;
  if (!url || !host)
    throw new CommandError(
      'DATABASE_URL must be a Neon connection string, such as postgresql://USER:PASSWORD@ep-NAME.us-east-1.aws.neon.tech/neondb. On any other Postgres, use "unseen serve".',
    );
  const at = (endpoint: string): string => Object.assign(new URL(url), { hostname: endpoint + host.rest }).href;
  return { pooled: at(`${host.endpoint}-pooler`), direct: at(host.endpoint!), region: `${host.cloud}:${host.region}` };
}
