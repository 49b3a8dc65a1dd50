import { LIMITS } from '../limits.ts';
import { counts, refuses, type Stage, tidies } from './entry.ts';

export const READING = {
  title: 'Reading',
  summary: 'From the bytes of an upload to its rows.',
  entries: {
    unsupported_type: refuses(
      'A file of an unknown type is read by guesswork.',
      "Set the Content-Type, or end the file's name in .json, .jsonl, .csv, .tsv or .xlsx.",
    ),
    bad_encoding: refuses(
      'Text in another encoding loses its accents, and right values no longer match.',
      'Save it as UTF-8, or name the charset in the Content-Type.',
    ),
    byte_order_mark: tidies(
      "An invisible mark at the start of the file becomes part of the first column's name.",
      'The mark is ignored.',
    ),
    no_records: refuses(
      'An empty upload is graded as a run with no errors.',
      'Check that the step before it produced records.',
    ),
    invalid_json: refuses('Broken or cut-off JSON is read as far as it goes.', 'Mend the line that the message gives.'),
    repeated_name: refuses(
      'A typed or templated object has one name twice, and the last silently wins.',
      'Keep one of the two.',
    ),
    python_numbers_read: counts(
      'Python writes `NaN` and `Infinity` into JSON, which has no such words.',
      '`NaN` is read as a missing value, and `Infinity` as a number that is out of every range.',
    ),
    json_in_string: tidies('JSON that was encoded twice arrives as one string.', 'It is parsed again.'),
    not_a_record: refuses('A null, a number or a list among the records is skipped.', 'Send each record as an object.'),
    several_lists: refuses(
      'A wrapper holds several lists of records, and the wrong one is graded.',
      'Send one list, or name it in `records_at`.',
    ),
    parallel_lists: refuses(
      'Records aggregated field by field have lost their empty values, so the lists no longer line up.',
      "In n8n's Aggregate node, choose All Item Data.",
    ),
    wrapper_opened: counts(
      "A wrapper such as `{data: [...]}`, or an n8n item's `json`, is taken for a record.",
      "The records inside are read. A record's own list of values is never taken for records.",
    ),
    node_needed: refuses(
      'A whole n8n execution holds each record once for every node, and twice in a loop.',
      'Name the last node in `node`. The message lists the nodes and their item counts.',
    ),
    unknown_node: refuses(
      'A misspelt node gives no records, and its branch goes uncounted.',
      'Use one of the names that the message lists.',
    ),
    node_did_not_run: tidies(
      'No item took a branch, so its node is absent from the execution.',
      'It gives no records. The other nodes must still cover the key.',
    ),
    every_pass_read: counts(
      "Only a node's first pass or first output is read.",
      'Every pass and every output of the named nodes is read.',
    ),
    form_without_id: refuses(
      "JSON or CSV sent under curl's default type is read as one odd form field.",
      'Set the Content-Type. If it is a form, add the id.',
    ),
    invalid_multipart: refuses(
      'A broken multipart upload loses its end.',
      'Let the sending tool write the Content-Type, with its boundary.',
    ),
    several_files: refuses('One of several files is graded, and the others are dropped.', 'Send one file at a time.'),
    fields_beside_file: tidies(
      'Form fields beside a file seem to have had an effect.',
      "Only the file is read. A run's name and version go in the URL.",
    ),
    delimiter_found: counts(
      'A table with semicolons or tabs is read as one column, or is split at the `|` inside its cells.',
      "The delimiter is the one of comma, semicolon and tab that brings out most of the config's fields.",
    ),
    line_ends_read: counts(
      'A line break inside a quoted cell starts a record, or a carriage return sticks to the last value.',
      'Quoted cells stay whole, and Windows, Unix and old Mac line ends are read alike.',
    ),
    blank_rows_skipped: counts('Blank rows, and rows of bare separators, are counted as records.', 'They are skipped.'),
    unclosed_quote: refuses(
      'An unclosed quote swallows the rows after it.',
      'Close it, and double any quote inside a quoted cell.',
    ),
    too_many_cells: refuses(
      'A separator in an unquoted cell shifts the rest of the row into the wrong columns.',
      'Put quotes around that cell. If every row starts with a row name, leave those out: in R, `row.names=FALSE`.',
    ),
    file_cut_off: refuses(
      'A CSV file that was cut off in its last row is graded as if the lost cells were blank.',
      'Send the whole file. If the row is whole, end it with a line break.',
    ),
    short_rows: tidies(
      'Tools and people leave out the blank cells at the end of a CSV row.',
      'When the row ends in a line break, its missing cells are read as blank.',
    ),
    unnamed_column: refuses(
      'A value under a blank heading may have spilled from its neighbour, and would be lost.',
      'Name the column, or clear it.',
    ),
    no_id_column: refuses(
      'With no id column, a row of records is taken for the header.',
      'Rename the column, or set `id_field`.',
    ),
    index_as_id: tidies(
      'pandas and R save the ids that a table is indexed by in a first column with no name.',
      'That column is read as the id, unless another column is named like one.',
    ),
    title_rows: tidies(
      'A title above the table is taken for the header.',
      'The header is the first row that holds the id column.',
    ),
    header_repeated: tidies(
      'Joined files repeat their header, which is counted as a record.',
      'The repeats are ignored.',
    ),
    header_changed: refuses(
      "A second table with other columns is read under the first one's header.",
      'Put all the records under one header.',
    ),
    column_names_matched: counts(
      'A column headed `Expected Route` is not found as `expected_route`.',
      'Names match in any letter case and spacing.',
    ),
    repeated_column: refuses('Two columns name one field, and one of them silently wins.', 'Rename or remove one.'),
    ambiguous_column: refuses(
      'A heading could be either of two fields that differ only in case or spacing.',
      'Spell it exactly as one of them.',
    ),
    flattened_names_joined: counts(
      'Columns such as `topics.0.value` or `topics[0][value]` are passed over, which leaves the set empty.',
      'They are put back together, in the order of their positions.',
    ),
    field_stated_twice: refuses(
      'A field is filled in both whole and in flattened columns, and the two may differ.',
      'Keep one of the two.',
    ),
    literal_name_wins: counts(
      'A field with a dot in its name is read as a path to another.',
      'A field with that very name wins over the path.',
    ),
    invalid_workbook: refuses(
      'A damaged, locked or older kind of workbook is read in part.',
      'Save it again as .xlsx or as CSV UTF-8.',
    ),
    several_sheets: refuses('Several sheets hold records, and an old copy is graded.', 'Name the sheet in `sheet`.'),
    unknown_sheet: refuses(
      'The named sheet is absent, and another is read in its place.',
      'Use one of the names that the message lists.',
    ),
    cell_error: refuses("A formula's error, such as `#N/A`, is read as a value or a blank.", 'Mend the formula.'),
    formula_without_value: refuses(
      'A formula that was never worked out reads as blank, which in a set means no values.',
      'Open the workbook in a spreadsheet program, and save it again.',
    ),
    merged_cell: refuses(
      'A cell merged over several rows gives its value to the first alone.',
      'Unmerge it, and give each row its own value.',
    ),
    date_cell: refuses(
      'A spreadsheet turned an id, a route or a label such as `3-4` into a date.',
      'Format the column as text, and type it again.',
    ),
    field_missing: refuses(
      'A misnamed field is read as empty in every record.',
      'Rename it, or name it in the config. The message lists the fields found.',
    ),
    confidence_field_absent: tidies(
      'A misnamed `confidence_field` makes every confidence unknown.',
      'A whole run in which no record has it is read as having none there. A gate on that output is then unknown.',
    ),
    rejected_field_absent: tidies(
      'A misnamed `rejected_field` makes values that were set aside look never found.',
      'A whole run in which no record has it is read as having set none aside there.',
    ),
    failed_field_absent: tidies(
      "A misnamed `failed_field` makes failed calls look like the model's answers.",
      'When the config names one that no record of a whole run has, only `scored: false` marks a failed call.',
    ),
    fields_dropped: tidies(
      'A record has more other fields than a run keeps, and a what-if would not find them all.',
      `The first ${LIMITS.keptFields} by name are kept. No graded field is dropped.`,
    ),
  },
} satisfies Stage;
