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
  const literal = nameReader(field);
  if (path.length === 1) return literal;
  const nested = path.map(nameReader).reduce(chain);
  return (row) => {
    const value = literal(row);
    return value === undefined ? nested(row) : value;
  };
}

function chain(outer: FieldReader, inner: FieldReader): FieldReader {
  return (row) => {
    const holder = outer(row);
    return typeof holder === 'object' && holder !== null ? inner(holder as Row) : undefined;
  };
}

/** Records nearly always have the names of the one before, so what follows from those is not worked out again. */
export function byNames<T>(plan: (names: string[], holder: Row) => T): (holder: Row) => T {
  let names: string[] = [];
  let planned = plan(names, {});
  return (holder) => {
    if (hasNames(holder, names)) return planned;
    names = Object.keys(holder);
    planned = plan(names, holder);
    return planned;
  };
}

function hasNames(holder: Row, names: string[]): boolean {
  let count = 0;
  for (const name in holder) if (name !== names[count++]) return false;
  return count === names.length;
}

/** Asking whether a property is a record's own is slow, and needed only for the few names that could be inherited. */
function nameReader(name: string): FieldReader {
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
  if (levels === 0) return true;
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length; i++)
      if (typeof value[i] === 'object' && nestsDeeperThan(value[i], levels - 1)) return true;
  } else for (const name in value) if (nestsDeeperThan((value as Row)[name], levels - 1)) return true;
  return false;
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
