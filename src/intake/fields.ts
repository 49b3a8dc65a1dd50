/** A row is one record as it was sent, before any of it is trusted. */
export type Row = Record<string, unknown>;

export type FieldReader = (row: Row) => unknown;

export function isRow(value: unknown): value is Row {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads a name, or a path such as `choices.0.text` or `choices[0].text`. A literal name wins over the path. */
export function fieldReader(field: string | undefined): FieldReader {
  if (field === undefined) return () => undefined;
  const steps = stepsInPath(field);
  // Only a name that every object inherits, such as `constructor`, needs the slower look at what is the row's own.
  if (steps.length === 1 && !(field in {})) return (row) => row[field];
  return (row) => (own(row, field) === undefined ? steps.reduce<unknown>(own, row) : row[field]);
}

export function stepsInPath(field: string): string[] {
  return field.replace(/(?<=\S)\[(\d+)]/g, '.$1').split('.');
}

/** Lists the paths to what an object holds, for a message. Of a list of objects, only the first is shown. */
export function pathsIn(object: Row, levels = 6): string[] {
  return Object.entries(object).flatMap(([name, value]) => {
    const inner = Array.isArray(value) ? value[0] : value;
    const path = Array.isArray(value) ? `${name}.0` : name;
    return isRow(inner) && levels > 1 ? pathsIn(inner, levels - 1).map((rest) => `${path}.${rest}`) : name;
  });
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
  const parts = Array.isArray(value) ? value : Object.values(value);
  return parts.some((part) => nestsDeeperThan(part, levels - 1));
}

/** Two fields overlap when they are the same, or one lies inside the other. */
export function overlap(a: string, b: string): boolean {
  const dotted = (field: string): string => `${stepsInPath(field).join('.')}.`;
  return dotted(a).startsWith(dotted(b)) || dotted(b).startsWith(dotted(a));
}

export function isBlank(raw: unknown): boolean {
  return typeof raw === 'string' ? raw.trim() === '' : raw === undefined || raw === null;
}

/** Postgres refuses a NUL in text, and would silently replace half of a surrogate pair. */
export function isStorable(text: string): boolean {
  return !text.includes('\0') && text.isWellFormed();
}
