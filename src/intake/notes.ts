import type { Message } from '../engine/schemas/figures.ts';

const NOTES = {
  byte_order_mark: 'A byte-order mark at the start of the file was ignored.',
  title_rows: 'Rows above the header were ignored.',
  header_repeated: 'The header was repeated among the records, and the repeats were ignored.',
  index_as_id: 'No column is named as the id, so the unnamed first column was read as it.',
  short_rows: 'Some rows end before a column that the config reads. Their missing cells were read as blank.',
  json_in_string: 'The body was one JSON string that held JSON, and was parsed twice.',
  fields_beside_file: 'The file was read, and the form fields sent beside it were ignored.',
  node_did_not_run: 'A node that the config names did not run in this execution, so it gave no records.',
  spaces_trimmed: 'Spaces around some ids, routes or values were removed, or no-break spaces read as plain ones.',
  accents_normalized: 'Accents written as separate marks were joined to their letters (Unicode NFC).',
  numeric_id: 'Ids sent as numbers were read as text.',
  id_respelled: 'Ids such as 7.0 and 7 were read as the key spells them.',
  tick_boxes: 'A column that holds only "checked" and blanks was read as true and false.',
  null_no_group: 'Traps or groups that a program wrote as null, NaN or the like were read as blank.',
  answer_too_long:
    'Some answers are longer than any right one can be. They count as wrong, and only their start is kept.',
  value_fields_ignored:
    'Some values of a set are objects with other fields, which were not graded. To grade those too, use the type rows.',
  credentials_dropped: 'Fields that seem to hold a password, a token or another credential were not kept.',
  unlabelled_left_out: 'Records with no answer were left out of the key.',
  unkeyed_left_out: 'Records that the key lacks were left out.',
  empty_set: 'A set that was absent, null or empty text was read as having no values.',
  date_other_order:
    "Some dates do not exist in the output's order, so their day and month were read the other way round. If the whole file is written that way, its other dates were misread: change the order, or write the year first.",
  value_repeated: 'A value stated twice in one record was counted once.',
  value_respelled: 'Numbers or flags as a spreadsheet saves them (3.0, TRUE) were read as the config spells them.',
  key_case: 'Routes or values typed in another letter case, or as Yes for true, were read as the config spells them.',
  labels_split:
    'Traps and groups were split at list_separator, and nowhere else. To keep a name whole, write its cell as a JSON list, such as ["Acme, Inc."].',
  confidence_field_absent:
    'No record has the confidence_field that the config names. If the run has confidences, check its spelling.',
  rejected_field_absent:
    'No record has the rejected_field that the config names. If values were set aside, check its spelling.',
  failed_field_absent: 'No record has the failed_field that the config names. If calls failed, check its spelling.',
  fields_dropped: 'Some records have more other fields than a run keeps. The first 50 by name were kept.',
  fields_erased: 'A record has been erased, and its other fields with it. A what-if finds them blank.',
  time_absent:
    'Some records have nothing in the time_field that the config names, so they got the time of their arrival.',
  input_absent: 'No record came with an input, so whoever checks one will see only its id and its outputs.',
} as const;

export type NoteCode = keyof typeof NOTES;

/** A note is stored as its code, followed by a number of records where it has one. */
export type Note = NoteCode | `${NoteCode}:${number}`;

/** These are the tidy-ups made while reading one upload. */
export type Notes = Set<Note>;

export function withoutCount(note: Note): NoteCode {
  return note.split(':')[0] as NoteCode;
}

/** Each code comes once, with its number if any of its notes has one. */
export function describeNotes(notes: Iterable<Note>): Message[] {
  const counts = new Map([...notes].sort().map((note) => [withoutCount(note), note.split(':')[1]]));
  return [...counts].map(([code, count]) => ({
    code,
    message: count === undefined ? NOTES[code] : `${NOTES[code].slice(0, -1)}: ${count} of those that were sent.`,
  }));
}
