import { describeBytes, LIMITS, TABLE_LIMITS } from '../limits.ts';
import { NEON } from '../neon.ts';
import { refuses, type Stage } from './entry.ts';

export const REQUESTS = {
  title: 'Requests and limits',
  summary: 'These codes are about the request, not about counting. Past a limit, nothing is cut short and graded.',
  entries: {
    no_token: refuses('The request has no token.', 'Send the header `Authorization: Bearer TOKEN`.'),
    bad_token: refuses(
      'The token is unknown, revoked or of the wrong kind.',
      "Ask an admin for a new one. Only the operator's token makes teams.",
    ),
    missing_scope: refuses('The token may not do this.', 'Use one with the scope that the message names.'),
    cross_site: refuses("A page's form was sent from another site.", 'Open the page, and send it from there.'),
    not_found: refuses(
      'There is no such path, or this team has no such thing.',
      "Check the name, and that the token is this team's.",
    ),
    bad_parameter: refuses(
      'A parameter is unknown or malformed. A misspelt `dry_run` would otherwise store the run.',
      'Correct the one that the message names.',
    ),
    no_key: refuses('The workflow has no key yet.', 'Post its answer key to `/keys`.'),
    no_baseline: refuses('A comparison names no run to start from.', 'Give `before`, or put a run to `/baseline`.'),
    rate_limited: refuses(
      `The token made more than ${LIMITS.requestsPerMinute} requests in a minute.`,
      'Wait a minute, and send the rest again.',
    ),
    too_many_at_once: refuses(
      `${LIMITS.requestsWaiting.perTeam} of the team's requests were already waiting their turn, or this one waited ${LIMITS.waitSeconds} seconds.`,
      'Send it again. Put many records in one request, or send fewer at a time with the Batching option of n8n.',
    ),
    busy: refuses(
      'Other large uploads or reports, or other changes to this key, kept the request waiting too long.',
      'Send it again.',
    ),
    storage_full: refuses(
      'The team stores as much as the operator allows it.',
      'Delete runs or workflows, or ask whoever runs the server for a higher limit.',
    ),
    webhook_address: refuses(
      "A webhook's URL is not a public `https` address.",
      'Use one that is. For an n8n on the same network, start the server with `UNSEEN_PRIVATE_WEBHOOKS=1`.',
    ),
    too_many_webhooks: refuses(
      `The workflow already has ${LIMITS.webhooks} webhooks.`,
      'Delete one that is no longer used.',
    ),
    body_stalled: refuses(
      `The body stopped arriving for ${LIMITS.stallSeconds} seconds, or took more than ${LIMITS.uploadSeconds} in all.`,
      'Check the connection, and send it again.',
    ),
    too_slow: refuses(
      `The request was still at work after ${LIMITS.answerSeconds} seconds. It may yet be carried out.`,
      'Send records, runs and keys again: a repeat changes nothing. Look before you repeat anything else.',
    ),
    database_unavailable: refuses(
      'The database cannot be reached, is getting too many queries, or has not been migrated.',
      'Send the request again. If it lasts, tell whoever runs the server.',
    ),
    database_login_refused: refuses(
      "The database refuses the server's password, or the rest of its connection string.",
      'Tell whoever runs the server, who must correct `DATABASE_URL`.',
    ),
    database_full: refuses(
      "The database's disk is full, or its Neon project has reached its size limit.",
      'Tell whoever runs the server, who must make room. Then send the request again.',
    ),
    database_reply_too_large: refuses(
      'The database will not send as much as the request needs at once.',
      'Ask for fewer records at a time, or use a smaller key or run.',
    ),
    internal_error: refuses('Something went wrong in Unseen.', 'Report it, with the `request_id`.'),
    body_too_large: refuses(
      `An upload is over ${describeBytes(LIMITS.bodyBytes)}, or another body over ${describeBytes(LIMITS.settingsBytes)}.`,
      'Leave out what the config does not read, or send a run in parts.',
    ),
    too_large_to_store: refuses(
      `A run or a key's answers would take more than ${describeBytes(LIMITS.storedBytes)} to store, or, on Neon, one upload of a key with its inputs more than ${describeBytes(NEON.messageBytes)}.`,
      'Use fewer records, or fewer and shorter fields.',
    ),
    too_many_records: refuses(`A key or a run has more than ${LIMITS.records} records.`, 'Use a sample.'),
    too_many_containers: refuses(
      `The JSON holds more than ${LIMITS.containers} objects and lists.`,
      'Leave out what the config does not read, or send a run in parts.',
    ),
    too_many_values: refuses(
      `An output has more than ${LIMITS.valuesPerOutput} values in one record, or an upload more than ${LIMITS.values} in all.`,
      'Send fewer.',
    ),
    text_too_long: refuses(
      `An id, a route or a value has more than ${LIMITS.textLength} characters.`,
      'Shorten it. Free text belongs in the input.',
    ),
    nested_too_deep: refuses(
      `A record or a condition is nested more than ${LIMITS.nesting} levels deep.`,
      'Flatten it.',
    ),
    list_index_too_large: refuses(
      `A flattened name has a list position above ${LIMITS.listIndex}.`,
      "Number a list's items from 0.",
    ),
    too_many_columns: refuses(
      `A table or a form has more than ${TABLE_LIMITS.fields} fields, or ${TABLE_LIMITS.columns} flattened columns.`,
      'Remove those that the config does not read.',
    ),
    row_too_long: refuses(
      `A row of a CSV file is far over ${TABLE_LIMITS.rowLength} characters.`,
      'Shorten its cells.',
    ),
    table_too_large: refuses(
      `A table spans more than ${TABLE_LIMITS.rows} rows or ${TABLE_LIMITS.cells} cells, blank ones included, or its records times its named columns come to more than ${TABLE_LIMITS.keptCells}.`,
      'Delete stray cells far from the records, or send a run in parts.',
    ),
    workbook_too_large: refuses(
      `A workbook unzips to more than ${describeBytes(LIMITS.workbookBytes)}, or has too many parts, texts or styles.`,
      'Save the sheet of records as CSV UTF-8.',
    ),
    too_many_runs: refuses(`A request names more than ${LIMITS.runsAtOnce} runs.`, 'Name fewer.'),
    too_many_gaps: refuses(
      `The runs state more than ${LIMITS.keyGaps} values that the key lacks.`,
      'Name fewer runs, or set `allowed_values`.',
    ),
    too_many_rows: refuses(`A sweep has more than ${LIMITS.whatIfRows} steps.`, 'Take a larger step.'),
    too_many_conditions: refuses(
      `A policy has more than ${LIMITS.conditions} conditions.`,
      'Join conditions on one output with `values`, or on one field with `in`.',
    ),
  },
} satisfies Stage;
