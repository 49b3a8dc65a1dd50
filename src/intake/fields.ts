/** One record as it was sent, before any of it is trusted. */
export type Row = Record<string, unknown>;

export type FieldReader = (row: Row) => unknown;

export function isRow(value: unknown): value is Row {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads a name or a dotted path, split once rather than per record. A literal name wins over the path. */
export function fieldReader(field: string | undefined): FieldReader {
  if (field === undefined) return () => undefined;
  const path = field.split('.');
  const [literal, steps] = [nameReader(field), path.map(nameReader)];
  if (path.length === 1) return literal;
  return (row) => {
    let value = literal(row);
    if (value !== undefined) return value;
    value = row;
    for (const step of steps) value = typeof value === 'object' && value !== null ? step(value as Row) : undefined;
    return value;
  };
}

/** Asking whether a property is a record's own is slow, and needed only for the few names that could be inherited. */
export function nameReader(name: string): FieldReader {
  return name in Array.prototype ? (row) => own(row, name) : (row) => row[name];
}

/** Inherited properties are not fields: no record has a `constructor` unless it was sent one. */
export function own(holder: unknown, name: string): unknown {
  return typeof holder === 'object' && holder !== null && Object.hasOwn(holder, name)
    ? (holder as Row)[name]
    : undefined;
}

export function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((part) => nestsDeeperThan(part, levels - 1));
}

/** Whether two fields are the same, or one lies inside the other. */
export function overlap(a: string, b: string): boolean {
  return `${a}.`.startsWith(`${b}.`) || b.startsWith(`${a}.`);
}

export function isBlank(raw: unknown): boolean {
  return typeof raw === 'string' ? raw.trim() === '' : raw === undefined || raw === null;
}

/** Counts code points, but only where UTF-16 units leave it in doubt. */
export function isLongerThan(text: string, limit: number): boolean {
  return text.length > limit && (text.length > 2 * limit || [...text].length > limit);
}

/** Postgres refuses a NUL in text, and would silently replace half of a surrogate pair. */
export function isStorable(text: string): boolean {
  return !text.includes('\0') && text.isWellFormed();
}
