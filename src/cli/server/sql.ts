import { type NeonQueryFunction, neon, neonConfig } from '@neondatabase/serverless';

export type Sql = (query: string, params?: unknown[]) => Promise<Record<string, unknown>[]>;

/** Neon's driver, talking to the bridge that a connection string names. Any process on this machine can use it. */
export function bridgeClient(connectionString: string): NeonQueryFunction<false, false> {
  neonConfig.fetchEndpoint = (host, port) => `http://${host}:${port}/sql`;
  return neon(connectionString);
}
