import type { Run, Stated } from '../../engine/records.ts';
import type { Gate, Output, Setup } from '../../engine/setup.ts';
import { Refusal } from '../../refusal.ts';
import { settingName } from '../cells/column.ts';
import { requireRowFields } from './row-fields.ts';
import { fieldMissing, fieldsFound, hasField, requireField, type Sheet } from './sheet.ts';

/** Only a whole run shows that no record has a field. It may well have no confidence, set-aside value or failed call. */
export function checkWholeRun(setup: Setup, sheet: Sheet, run: Run): void {
  const unseen = setup.outputs.find((output) => !hasOutput(sheet, output));
  if (unseen && run.some((record) => !record.failed))
    throw fieldMissing(sheet, unseen.field, `outputs.${unseen.name}.field`);
  // A field in another letter case has a refusal of its own, which says more.
  if (sheet.problems.count === 0) requireRowFields(setup, sheet);
  const lacks = (field: string | null | undefined): boolean => typeof field === 'string' && !hasField(sheet, field);
  for (const { confidenceField, rejectedField } of setup.outputs) {
    if (lacks(confidenceField)) sheet.notes.add('confidence_field_absent');
    if (lacks(rejectedField)) sheet.notes.add('rejected_field_absent');
  }
  if (lacks(setup.config.failed_field)) sheet.notes.add('failed_field_absent');
  checkScale(sheet, run);
  if (setup.routesBy === 'gate') for (const gate of setup.thresholds.gates) checkGate(gate, sheet, run);
}

/** The gate holds a record whose confidence is unknown, so one misnamed field would send the whole run to review. */
function checkGate({ output, threshold }: Gate, sheet: Sheet, run: Run): void {
  const { name, index, confidenceField, holds } = output;
  const hasValue = (test: (stated: Stated) => boolean): boolean => run.some(({ values }) => values[index]!.some(test));
  if (!hasValue(({ applied }) => applied)) return;
  if (typeof threshold === 'string') requireField(sheet, threshold, `thresholds.auto_publish.${name}`);
  if (hasValue(({ confidence }) => confidence !== null) || hasField(sheet, confidenceField)) return;
  if (confidenceField) throw fieldMissing(sheet, confidenceField, `outputs.${name}.confidence_field`);
  const remedy = holds === 'list' ? 'Send one with each value' : `Set outputs.${name}.confidence_field`;
  const detail = `No record has a confidence for ${name}, so the gate would hold them all. ${fieldsFound(sheet.rows.slice(0, 1))} ${remedy} or, if every record went out, set routing.by to "all_auto".`;
  throw new Refusal(422, 'field_missing', detail);
}

/** A spreadsheet keeps 87% as 0.87, which a scale of 100 would turn into less than 1%. */
function checkScale(sheet: Sheet, run: Run): void {
  const scale = sheet.settings.confidence_scale ?? 1;
  if (scale === 1) return;
  const confidences = run.flatMap(({ values }) => values.flat().map(({ confidence }) => confidence ?? 0));
  if (confidences.some((confidence) => confidence > 1 / scale) || !confidences.some(Boolean)) return;
  const detail = `No confidence is above 1, though ${settingName(sheet, 'confidence_scale')} says that they go up to ${scale}. If they go from 0 to 1, remove that setting.`;
  throw new Refusal(422, 'confidence_scale_unused', detail);
}

export function hasOutput(sheet: Sheet, { field, declineField }: Output): boolean {
  return hasField(sheet, field) || hasField(sheet, declineField);
}
