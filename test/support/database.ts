import { openEmbedded } from '../../src/cli/server/embedded/supervisor.ts';
import { openPostgres } from '../../src/cli/server/postgres.ts';

/** PGlite has one connection, so races only show when this is true. */
export const onRealPostgres = Boolean(process.env.DATABASE_URL);

export const openTestDatabase = () => (onRealPostgres ? openPostgres(process.env.DATABASE_URL!) : openEmbedded());
