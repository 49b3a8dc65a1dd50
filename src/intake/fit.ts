import { listsValues } from '../engine/outputs/output.ts';
import { typeOf } from '../engine/outputs/types.ts';
import type { Pairing } from '../engine/pairing.ts';
import { fieldOf, inSlots, type Key, NONE, type Run, type RunRecord, valuesIn } from '../engine/records.ts';
import { firstName, type Output, type Setup } from '../engine/setup.ts';
import { listSome, nearest, quote } from '../engine/words.ts';
import type { Problem, Problems } from '../refusal.ts';
import { numberIn } from '../spelling/numbers.ts';
import { looseId, sameButForCase } from '../spelling/text.ts';
import { vocabularyOf } from './values/value.ts';

// These check that clean records can be graded under a config and a key. Every upload goes through them, and so does
// every regrade. An ingest token reads their messages, so those about a run never quote the key's answers.

export function checkAnswers(setup: Setup, answers: Key, problems: Problems): void {
  for (const { id, route } of answers) if (route !== null) checkRoute(setup, id, route, setup.goldField!, problems);
  for (const output of setup.outputs.filter(({ allowed }) => allowed))
    for (const { id, slots } of answers)
      for (const value of valuesIn(slots[output.index]!))
        if (!isListed(output, firstName(output, value))) problems.add(notListed(output, value, id));
}

/** A record whose route could not be read has its problem already, and is passed over. */
export function checkRunRecords(setup: Setup, run: Run, problems: Problems): void {
  const { routeField, outputs, thresholds } = setup;
  const records = run.filter(({ route }) => route !== '');
  if (routeField) for (const { id, route } of records) checkRoute(setup, id, route, routeField, problems);
  for (const output of outputs.filter(({ isRoute, labels }) => !isRoute && labels.size > 0))
    for (const record of records) checkLabelCase(output, record, problems);
  for (const { threshold } of thresholds.gates)
    if (typeof threshold === 'string') for (const record of records) checkThreshold(threshold, record, problems);
}

/** With no list to say which spelling is right, a value that differs from its answer only by case may be the key's slip. */
export function checkCaseAgainstKey(setup: Setup, run: Run, answers: Pairing['answers'], problems: Problems): void {
  const unlisted = setup.outputs.filter((output) => !listsValues(output) && typeOf(output).holdsNames);
  for (const { index, field, equivalents } of unlisted)
    run.forEach(({ id, values }, i) => {
      const slots = answers[i]?.slots[index] ?? NONE;
      values[index]!.forEach(({ value, declined }) => {
        if (declined || inSlots(slots, value) || equivalents.has(value)) return;
        if (!valuesIn(slots).some((expected) => sameButForCase(expected, value))) return;
        const message = `${quote(value)} differs only by letter case from a value in the key. Correct the key, or list both under equivalents.`;
        problems.add({ code: 'value_case', message, record: id, field });
      });
    });
}

/** A stray id is most likely one of the missing ones, misspelt. For part of a run it may be any of the key's. */
export function checkPairing(run: Run, { answers, missing }: Pairing, problems: Problems, likely = missing): void {
  const strays = run.filter((_, i) => !answers[i]);
  const meant = new Map(strays.length > 0 ? likely.map((id) => [looseId(id), id]) : []);
  for (const { id } of strays) problems.add(notInKey(id, meant.get(looseId(id))));
  for (const id of missing)
    problems.add({
      code: 'missing_record',
      message:
        'in the key, but never came out of the workflow. Send every record, failed ones too (in n8n, use the error output: Continue drops the id).',
      record: id,
    });
}

function notInKey(id: string, meant: string | undefined): Problem {
  const remedy =
    meant === undefined
      ? 'Add it to the key, or leave it out. To leave out all such records, use only_keyed=true, --only-keyed or the box on the upload page.'
      : `Did you mean ${quote(meant)}? Send ids as text, unchanged.`;
  return { code: 'unknown_record', message: `not in the key. ${remedy}`, record: id };
}

function isListed({ allowed, declines }: Output, name: string): boolean {
  return allowed!.has(name) || declines.has(name);
}

function notListed({ labels, name, keyField }: Output, value: string, record: string): Problem {
  const code = labels.size === 0 ? 'key_value_not_allowed' : 'unknown_key_label';
  const list = labels.size === 0 ? 'allowed_values' : 'labels';
  const message = `${quote(value)} is not among the ${list} of ${name}. Correct the key, or add it there.`;
  return { code, message, record, field: keyField };
}

/** The config says how a label is spelled, so this refusal tells nothing of the key. */
function checkLabelCase(output: Output, record: RunRecord, problems: Problems): void {
  for (const { value, declined } of record.values[output.index]!) {
    if (declined || output.labels.has(value)) continue;
    const listed = vocabularyOf(output);
    const label = listed.has(value) ? undefined : listed.inOtherCase(value);
    if (label === undefined) continue;
    const remedy = 'Send the label as it is spelled, or list both under equivalents.';
    const message = `${quote(value)} differs only by letter case from the label ${quote(label)}. ${remedy}`;
    problems.add({ code: 'value_case', message, record: record.id, field: output.field });
  }
}

function checkThreshold(field: string, record: RunRecord, problems: Problems): void {
  if (fieldOf(record, field) === undefined) return;
  const threshold = numberIn(fieldOf(record, field));
  if (threshold !== undefined && threshold >= 0 && threshold <= 1) return;
  const message = `its threshold in ${field} is ${quote(String(fieldOf(record, field)))}. Send a number from 0 to 1.`;
  problems.add({ code: 'bad_threshold', message, record: record.id, field });
}

function checkRoute(setup: Setup, record: string, route: string, field: string, problems: Problems): void {
  if (setup.classes.has(route)) return;
  const routes = [...setup.classes.keys()];
  const near = nearest(route, routes);
  if (near !== undefined && sameButForCase(near, route)) {
    const message = `the route ${quote(route)} differs only by letter case from ${quote(near)}, so the workflow's own switch may have missed it too. Send ${quote(near)}, or add this spelling to routing.map.`;
    problems.add({ code: 'route_case', message, record, field });
    return;
  }
  const hint = near === undefined ? `Send one of ${listSome(routes)}` : `Did you mean ${quote(near)}? Correct it`;
  const message = `the route ${quote(route)} is not in routing.map. ${hint}, or add it there.`;
  problems.add({ code: 'unknown_route', message, record, field });
}
