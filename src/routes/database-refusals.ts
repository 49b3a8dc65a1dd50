import { describeBytes } from '../limits.ts';
import { NEON } from '../neon.ts';
import { Refusal } from '../refusal.ts';
import type { DatabaseFault } from '../store/database-error.ts';

const TELL_OPERATOR = 'Sending this again will not help until whoever runs the server';
const LARGEST_MESSAGE = describeBytes(NEON.messageBytes);

const REFUSALS: Record<Exclude<DatabaseFault, 'statement_refused'>, ConstructorParameters<typeof Refusal>> = {
  unreachable: [503, 'database_unavailable', 'The database cannot be reached. It is safe to send the request again.'],
  busy: [
    503,
    'database_unavailable',
    'The database is getting more queries than it allows. It is safe to send the request again. Put many records in one request, or send fewer at a time.',
  ],
  not_migrated: [
    503,
    'database_unavailable',
    `The database has not been migrated for this version of Unseen. ${TELL_OPERATOR} has run "unseen migrate".`,
  ],
  login_refused: [
    503,
    'database_login_refused',
    `The database refused the server's password, or the rest of its connection string. ${TELL_OPERATOR} has corrected it.`,
  ],
  full: [
    503,
    'database_full',
    `The database is full: its disk or its plan has no space left. ${TELL_OPERATOR} has made room.`,
  ],
  request_too_large: [
    413,
    'too_large_to_store',
    `Storing this would send the database more than ${LARGEST_MESSAGE} at once, the limit. Send fewer records or fewer fields, or send a run in parts.`,
  ],
  reply_too_large: [
    413,
    'database_reply_too_large',
    "The database's reply would be too large for it to send, so asking again will not help. Ask for fewer records at a time, or use a smaller key or run.",
  ],
};

/** A statement that Postgres refused has no entry, because that is a fault of ours and so a 500. */
export function databaseRefusal(fault: Exclude<DatabaseFault, 'statement_refused'>): Refusal {
  return new Refusal(...REFUSALS[fault]);
}
