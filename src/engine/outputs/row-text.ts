// A row is stored as one value, which is a JSON object of its cells as they were sent. Blank cells are left out.

export function cellText(name: string, cell: string): string {
  return `${JSON.stringify(name)}:${JSON.stringify(cell)}`;
}

export function rowText(cellTexts: readonly string[]): string {
  return `{${cellTexts.join()}}`;
}

/** What a run sent in place of a row is stored as a JSON string, which has no cells. */
export function notARow(sent: string): string {
  return JSON.stringify(sent);
}

/** Gives a row's cells, in the order of the given fields. Those that are blank are undefined. */
export function cellsIn(row: string, fields: readonly { name: string }[]): (string | undefined)[] | undefined {
  if (!row.startsWith('{')) return undefined;
  const cells: Record<string, string> = JSON.parse(row);
  return fields.map(({ name }) => (Object.hasOwn(cells, name) ? cells[name] : undefined));
}
