import { routeByRule } from '../../engine/decision.ts';
import type { RunRecord, Stated } from '../../engine/records.ts';
import type { Setup } from '../../engine/setup.ts';
import { type Place, type Source, Unreadable } from '../cells/column.ts';
import { routeCellReader } from '../cells/route.ts';
import { checkErrorBesideAnswer, failureReader } from './failed-call.ts';
import type { Entry } from './ids.ts';
import { keptFieldsReader } from './kept-fields.ts';
import { statedReader } from './stated.ts';

export type RecordReader = (entry: Entry) => RunRecord;

/**
 * Reads what a workflow did with one record. It needs no key. A route that could not be read is left empty. A live
 * record's time is stored apart, so `timeField` is not kept among its other fields.
 */
export function runRecordReader(source: Source, setup: Setup, timeField?: string): RecordReader {
  const failureIn = failureReader(source, setup);
  const outputs = setup.outputs.map((output) => statedReader(source, output));
  const routeIn = routeReader(source, setup);
  const fieldsIn = keptFieldsReader(source, setup, timeField);
  return (entry) => {
    const failure = failureIn(entry);
    const failed = failure !== undefined;
    const values = outputs.map((read) => read(entry, failed));
    const record = { id: entry.id, route: '', failed, values, fields: fieldsIn(entry) };
    record.route = routeIn ? (routeIn(entry, values) ?? '') : routeByRule(setup, record);
    if (failure === 'message') checkErrorBesideAnswer(setup, record, entry, source);
    return record;
  };
}

type RouteReader = (place: Place, values: readonly (readonly Stated[])[]) => string | undefined;

function routeReader(source: Source, setup: Setup): RouteReader | undefined {
  const { routeField: field, routeOutput } = setup;
  if (field === undefined) return undefined;
  const remedy = 'Send where the workflow sent this record, even if its call failed.';
  const read = routeCellReader(source, setup, field, new Unreadable('missing_route', `${field} is missing. ${remedy}`));
  if (routeOutput?.holds !== 'one') return read;
  // The route is then the output's label, with its confidence already taken off.
  return (place, values) => read({ ...place, row: { [field]: values[routeOutput.index]![0]?.value } });
}
