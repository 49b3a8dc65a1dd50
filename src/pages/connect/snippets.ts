type Sample = Record<string, unknown>;

/** In single quotes a shell reads nothing but the closing quote, so a field's name can never become a command. */
export function asCurl(url: string, record: Sample): string {
  const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
  return [
    `curl ${quoted(url)}`,
    '-H "Authorization: Bearer $UNSEEN_TOKEN"',
    "-H 'Content-Type: application/json'",
    `--data-raw ${quoted(JSON.stringify(record))}`,
  ].join(' \\\n  ');
}

/** A Zap sends a form, in which every value is text. A list is written as JSON, which no separator setting changes. */
export function asFormFields(record: Sample): [name: string, text: string][] {
  return Object.entries(record).map(([name, value]) => [
    name,
    typeof value === 'string' ? value : JSON.stringify(value),
  ]);
}
