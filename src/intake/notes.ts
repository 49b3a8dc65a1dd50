import type { Message } from '../engine/schemas/figures.ts';

const NOTES = {
  byte_order_mark: 'A byte-order mark at the start of the file was ignored.',
  title_rows: 'Rows above the header were ignored.',
  header_repeated: 'The header was repeated among the records, and the repeats were ignored.',
  index_as_id:
    'No column is named as the id, so the unnamed first column was read as it. If it only numbers the rows, the key and the run must be in the same order.',
  short_rows: 'Some rows end before a column that the config reads. Their missing cells were read as blank.',
  json_in_string: 'The body was one JSON string that held JSON, and was parsed twice.',
  fields_beside_file: 'The file was read, and the form fields sent beside it were ignored.',
  node_did_not_run: 'A node that the config names did not run in this execution, so it gave no records.',
  spaces_trimmed: 'Spaces around some ids, routes or values were removed, or no-break spaces read as plain ones.',
  accents_normalized: 'Accents written as separate marks were joined to their letters (Unicode NFC).',
  numeric_id: 'Ids sent as numbers were read as text.',
  empty_set: 'A set that was absent, null or empty text was read as having no values.',
  value_repeated: 'A value stated twice in one record was counted once.',
  value_respelled: 'Numbers or flags as a spreadsheet saves them (3.0, TRUE) were read as the config spells them.',
  key_case: 'Routes or values typed in another letter case were read as the config spells them.',
  labels_split:
    'Traps and groups were split at list_separator, and nowhere else. To keep a name whole, write its cell as a JSON list, such as ["Acme, Inc."].',
  confidence_field_absent:
    'No record has the confidence_field that the config names. If the run has confidences, check its spelling.',
  rejected_field_absent:
    'No record has the rejected_field that the config names. If values were set aside, check its spelling.',
  failed_field_absent: 'No record has the failed_field that the config names. If calls failed, check its spelling.',
  fields_dropped: 'Some records have more other fields than a run keeps. The first 50 by name were kept.',
} as const;

export type NoteCode = keyof typeof NOTES;

/** The tidy-ups made while reading one upload. */
export type Notes = Set<NoteCode>;

export function describeNotes(codes: Iterable<NoteCode>): Message[] {
  return [...codes].sort().map((code) => ({ code, message: NOTES[code] }));
}
