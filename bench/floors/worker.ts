// The floor: a bare Worker that parses a body, hashes it and stores it, through the same driver and bridge.
import { createHash } from 'node:crypto';
import { neon, neonConfig } from '@neondatabase/serverless';
import Papa from 'papaparse';

export default {
  async fetch(request: Request, env: { DATABASE_URL: string; DATABASE_ENDPOINT: string }): Promise<Response> {
    const text = await request.text();
    const isCsv = request.headers.get('content-type') === 'text/csv';
    const records: unknown[] = isCsv ? Papa.parse(text, { header: true }).data : JSON.parse(text);
    const fingerprint = createHash('sha256').update(text).digest('hex');
    neonConfig.fetchEndpoint = env.DATABASE_ENDPOINT;
    await neon(env.DATABASE_URL)`insert into floor (fingerprint, body) values (${fingerprint}, ${text})`;
    return Response.json({ fingerprint, records: records.length }, { status: 201 });
  },
};
