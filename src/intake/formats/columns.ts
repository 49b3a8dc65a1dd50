import { quote } from '../../engine/words.ts';
import { LIMITS, TABLE_LIMITS } from '../../limits.ts';
import { Refusal } from '../../refusal.ts';
import type { Row } from '../fields.ts';
import { checkColumnCount } from './bounds.ts';
import type { ColumnName, Names } from './names.ts';

/** A value comes from a column of its own, or from flattened columns that spell a list or an object. */
export interface ColumnTree {
  column?: number;
  items: [index: number, tree: ColumnTree][];
  parts: [name: string, tree: ColumnTree][];
}

/** A plan is what a header means, worked out once for all its rows. */
export interface Plan {
  /** Copying one blank row gives all rows one compact shape, in which even `__proto__` is a plain name. */
  blankRow: Row;
  /** A plain name has one column to itself, and a flattened one is spread over several. */
  plain: { name: string; column: number }[];
  flattened: { name: string; tree: ColumnTree }[];
  /** These are the columns that the config reads. */
  named: { column: number; field: string }[];
  /** Each row walks this many steps of flattened names, whether its cells are blank or not. */
  steps: number;
}

const INDEX = /^\d+$/;

export function planColumns(header: readonly string[], names: Names, line?: number): Plan {
  checkColumnCount(header.length);
  const read = header.map((text) => names.read(text));
  const steps = read.reduce((sum, { below }) => sum + below.length, 0);
  checkColumnCount(steps);
  const whole = new Set(read.flatMap(({ fields, below }) => (below.length === 0 ? fields : [])));
  const trees = new Map<string, ColumnTree>();
  const named: Plan['named'] = [];
  for (const [column, name] of read.entries()) {
    if (name.dotted === '') continue;
    const text = header[column]!;
    if (name.fields.length > 1) throw ambiguous(text, name.fields);
    const field = isNeighbour(name, whole, names) ? undefined : name.fields[0];
    const root = trees.get(field ?? name.dotted) ?? { items: [], parts: [] };
    trees.set(field ?? name.dotted, root);
    const tree = field === undefined ? root : descend(root, name.below, text, names);
    if (tree.column !== undefined) throw repeated(header[tree.column]!, text, line);
    tree.column = column;
    if (field !== undefined) named.push({ column, field });
  }
  checkColumnCount(trees.size, TABLE_LIMITS.fields);
  const blankRow = Object.fromEntries([...trees.keys()].map((name) => [name, '']));
  return {
    blankRow,
    plain: [...trees].flatMap(([name, tree]) => (isPlain(tree) ? { name, column: tree.column! } : [])),
    flattened: [...trees].flatMap(([name, tree]) => (isPlain(tree) ? [] : { name, tree })),
    named,
    steps,
  };
}

function isPlain({ items, parts }: ColumnTree): boolean {
  return items.length === 0 && parts.length === 0;
}

/** Beside a `route` column, `route.reason` is another column and no part of the route. */
function isNeighbour({ fields: [field], below: [step] }: ColumnName, whole: Set<string>, names: Names): boolean {
  if (field === undefined || step === undefined) return false;
  return whole.has(field) && !INDEX.test(step) && names.valueKey(step) === undefined;
}

function descend(root: ColumnTree, steps: readonly string[], text: string, names: Names): ColumnTree {
  if (steps.length > LIMITS.nesting) throw tooDeep(text);
  let tree = root;
  for (const step of steps) {
    if (!INDEX.test(step)) tree = child(tree.parts, names.valueKey(step) ?? step.trim());
    else if (Number(step) <= LIMITS.listIndex) tree = child(tree.items, Number(step));
    else throw indexTooLarge(text);
  }
  return tree;
}

/** Finds or adds a child, keeping list items in order however their columns come. */
function child<Key extends string | number>(children: [Key, ColumnTree][], key: Key): ColumnTree {
  const found = children.find(([other]) => other === key);
  if (found) return found[1];
  checkColumnCount(children.length, LIMITS.listIndex);
  const tree: ColumnTree = { items: [], parts: [] };
  const after = typeof key === 'number' ? children.findIndex(([other]) => Number(other) > key) : -1;
  children.splice(after === -1 ? children.length : after, 0, [key, tree]);
  return tree;
}

function ambiguous(text: string, fields: readonly string[]): Refusal {
  const choices = fields.map(quote).join(' or ');
  return new Refusal(
    422,
    'ambiguous_column',
    `The column ${quote(text)} could be ${choices}. Spell it as one of them.`,
  );
}

function repeated(first: string, second: string, line: number | undefined): Refusal {
  const where = line === undefined ? '' : ` on line ${line}`;
  const cause =
    first === second
      ? `The column ${quote(first)} is there twice${where}.`
      : `The columns ${quote(first)} and ${quote(second)}${where} name the same field.`;
  return new Refusal(422, 'repeated_column', `${cause} Rename or remove one.`);
}

function tooDeep(text: string): Refusal {
  return new Refusal(422, 'nested_too_deep', `${quote(text)} is nested more than ${LIMITS.nesting} deep. Flatten it.`);
}

function indexTooLarge(text: string): Refusal {
  const detail = `${quote(text)} has a list position above ${LIMITS.listIndex}. Number a list's items from 0.`;
  return new Refusal(422, 'list_index_too_large', detail);
}
