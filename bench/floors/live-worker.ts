// The floor for live records: a bare Worker that inserts a row for each, into a table with the same columns and indexes.
import { neon, neonConfig } from '@neondatabase/serverless';

export default {
  async fetch(request: Request, env: { DATABASE_URL: string; DATABASE_ENDPOINT: string }): Promise<Response> {
    const records: { id: string; at: string; route: string; text: string }[] = await request.json();
    const [ids, times, routes] = (['id', 'at', 'route'] as const).map((name) => records.map((record) => record[name]));
    const inputs = records.map(({ text }) => JSON.stringify({ text }));
    const bodies = records.map(({ text: _, ...rest }) => JSON.stringify(rest));
    neonConfig.fetchEndpoint = env.DATABASE_ENDPOINT;
    await neon(env.DATABASE_URL)`
      insert into live_floor (workflow_id, at, round, failed, id, version, route, stratum, digest, body, input)
      select '00000000-0000-4000-8000-000000000000', at, 1, false, id, '', route, 'plain', '', body, input
      from unnest(${ids}::text[], ${times}::timestamptz[], ${routes}::text[], ${bodies}::text[], ${inputs}::text[])
        as sent (id, at, route, body, input)`;
    return Response.json({ received: records.length });
  },
};
