import { memoize } from '../../engine/maps.ts';
import { LIMITS, TABLE_LIMITS } from '../../limits.ts';
import type { Layout } from './upload.ts';

/** This is what a column's name means to the config. */
export interface ColumnName {
  /** This is the name with flattened spellings turned to dots. */
  dotted: string;
  /** It could mean none of the config's fields, one, or several that differ only in case or spacing. */
  fields: readonly string[];
  /** These steps follow the field, such as `0` and `value` in `topics[0][value]`. */
  below: readonly string[];
}

const USUAL_VALUE_KEYS = ['value', 'confidence', 'applied', 'inherited_from', 'any_of'];
/** A cell that is longer than this is prose, and not a name. */
const LONGEST_NAME = 2 * LIMITS.textLength;

/** Matches the names in an upload to the config's, in any letter case, spacing and flattened spelling. */
export class Names {
  readonly #idField: string;
  readonly #fieldsByLooseName = new Map<string, string[]>();
  readonly #valueKeys: readonly string[];
  #mostSteps = 0;

  constructor({ idField, fields, valueKeys = [] }: Layout) {
    this.#idField = idField;
    this.#valueKeys = [...valueKeys, ...USUAL_VALUE_KEYS];
    for (const field of new Set([idField, ...fields])) {
      const steps = stepsOf(field);
      const name = loose(steps);
      this.#fieldsByLooseName.set(name, [...(this.#fieldsByLooseName.get(name) ?? []), field]);
      this.#mostSteps = Math.max(this.#mostSteps, steps.length);
    }
  }

  isId(text: string): boolean {
    const { fields, below } = this.read(text);
    return below.length === 0 && fields.includes(this.#idField);
  }

  /** Finds the column that is headed as the id. A row that is no header has none. */
  idColumnOf(cells: readonly string[]): number | undefined {
    const named = cells.findIndex((cell) => this.isId(cell));
    if (named !== -1) return named;
    if (!isIndexHeading(cells[0] ?? '') || this.countFields(cells) === 0) return undefined;
    // Unless the config names it, an index never stands in for a column that may hold real ids.
    return isIndexHeading(this.#idField) || !cells.some(looksLikeAnId) ? 0 : undefined;
  }

  /** Counts how many of the config's fields these names stand for. */
  countFields(texts: readonly string[]): number {
    return new Set(texts.flatMap((text) => this.read(text).fields)).size;
  }

  /** Gives the config's spelling of a name inside a value object. */
  valueKey(step: string): string | undefined {
    if (this.#valueKeys.includes(step)) return step;
    return this.#valueKeys.find((key) => loose([key]) === loose([step]));
  }

  /** Says whether a step after a field's name leads into its values, as `0` and `value` do and `reason` does not. */
  isPiece(step: string): boolean {
    return /^\d*$/.test(step) || this.valueKey(step) !== undefined;
  }

  read(text: string): ColumnName {
    const trimmed = text.trim();
    if (trimmed.length > LONGEST_NAME) return { dotted: trimmed, fields: [], below: [] };
    const steps = stepsOf(trimmed);
    const dotted = steps.join('.');
    for (let length = Math.min(steps.length, this.#mostSteps); length > 0; length--) {
      const start = steps.slice(0, length);
      const fields = this.#fieldsByLooseName.get(loose(start));
      if (!fields) continue;
      const exact = fields.filter((field) => stepsOf(field).join('.') === start.join('.'));
      return { dotted, fields: exact.length > 0 ? exact : fields, below: steps.slice(length) };
    }
    return { dotted, fields: [], below: [] };
  }
}

/** pandas and R save a table's index as a first column with no name, which pandas reads back as `Unnamed: 0`. */
export function isIndexHeading(text: string): boolean {
  return /^(Unnamed: 0)?$/.test(text.trim());
}

export function looksLikeAnId(name: string): boolean {
  return /(^|[\s._-])(id|uuid|ref|sku|no|number)$/i.test(name.trim()) || /[a-z]I[dD]$/.test(name.trim());
}

/** Finds the field that a name would match as a column. Records repeat their names, so each is worked out once. */
export function looseMatcher(fields: readonly string[]): (name: string) => string | undefined {
  const byLooseName = new Map(fields.map((field) => [loose(stepsOf(field)), field]));
  const match = memoize(
    (name: string) => (fields.includes(name) ? name : (byLooseName.get(loose(stepsOf(name))) ?? null)),
    TABLE_LIMITS.fields,
  );
  return (name) => (name.length > LONGEST_NAME ? undefined : (match(name) ?? undefined));
}

/** Splits `a.0.b`, `a[0][b]` and `a__0__b` alike. A bracket after a space, as in `Cost [EUR]`, is only text. */
function stepsOf(name: string): string[] {
  return name.replace(/(?<=\S)\[([^[\]]*)\]/g, '.$1').split(/\.|(?<=[^_])__(?=[^_])/);
}

/**
 * Marks of no width, which come along when a name is pasted, go too. A leading underscore stays: `_id` is a database's own
 * field, often sent beside `id`.
 */
function loose(steps: readonly string[]): string {
  return steps
    .map((step) =>
      step
        .replace(/\p{Cf}/gu, '')
        .trim()
        .replace(/(?!^)[\s_-]/g, ''),
    )
    .join('.')
    .normalize('NFC')
    .toLowerCase();
}
