// A row is stored as one value, which is a JSON object of its cells as they were sent. Blank cells are left out.

export function rowText(cells: Iterable<readonly [name: string, cell: string]>): string {
  return JSON.stringify(Object.fromEntries(cells));
}

/** What a run sent in place of a row is stored as a JSON string, which has no cells. */
export function notARow(sent: string): string {
  return JSON.stringify(sent);
}

export function cellsIn(row: string): ReadonlyMap<string, string> | undefined {
  return row.startsWith('{') ? new Map(Object.entries<string>(JSON.parse(row))) : undefined;
}
