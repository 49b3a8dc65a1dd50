import type { Side } from '../../engine/outputs/output.ts';
import type { Condition } from '../../engine/schemas/what-if.ts';
import { withoutFloatError } from '../../views/words/numbers.ts';
import { partsOf } from '../common/fields.ts';
import type { Option } from '../common/parts/form.tsx';
import { conditionIn, lineOf } from './conditions.ts';

/**
 * A control shows an answer as text, and reads what comes back. Text that it cannot read is kept as it was typed, so
 * that the refusal can quote it.
 */
export type Control = {
  show: (answer: unknown) => string[];
  read: (texts: string[]) => unknown;
} & (
  | { look: 'text' | 'lines' | 'tick' }
  | { look: 'select'; choices: readonly Option[]; none?: string }
  | { look: 'radio' | 'checkbox'; choices: readonly Option[] }
  | { look: 'column'; side: Side; none: string }
  | { look: 'columns'; side: Side }
);

type Spelling = Pick<Control, 'show' | 'read'>;

const AS_IT_IS = spelledAs(String, (text) => text);

export const TEXT_BOX: Control = { look: 'text', ...spelledAs(String, (text) => text.trim()) };

export const NUMBER_BOX: Control = { look: 'text', ...spelledAs(String, (text) => numberIn(text) ?? text.trim()) };

/** People type a percentage, and the config keeps a share. */
export const PERCENTAGE: Control = {
  look: 'text',
  ...spelledAs(
    (share) => (typeof share === 'number' ? String(withoutFloatError(share * 100)) : String(share)),
    (text) => numberIn(`${text.replace('%', '')}%`) ?? text.trim(),
  ),
};

/** A text field cannot hold a line break or a tab, and a space in one cannot be seen, so each is typed as a code. */
export const SEPARATOR: Control = {
  look: 'text',
  ...spelledAs(
    (mark) => String(mark).replaceAll('\n', '\\n').replaceAll('\t', '\\t').replaceAll(' ', '\\s'),
    (text) => text.trim().replaceAll('\\n', '\n').replaceAll('\\t', '\t').replaceAll('\\s', ' '),
  ),
};

export const LINES: Control = {
  look: 'lines',
  ...spelledAs(
    (values) => [values].flat().join('\n'),
    (text) => partsOf(text, '\n'),
  ),
};

/** Each line is a list of names that mean the same, with `=` between them. */
export const SAME_NAMES: Control = {
  look: 'lines',
  ...spelledAs(
    (lists) => (lists as unknown[][]).map((names) => names.join(' = ')).join('\n'),
    (text) => partsOf(text, '\n').map((line) => partsOf(line, line.includes(' = ') ? ' = ' : '=')),
  ),
};

export const CONDITIONS: Control = {
  look: 'lines',
  ...spelledAs(
    (conditions) => (conditions as Condition[]).map(lineOf).join('\n'),
    (text) => partsOf(text, '\n').map(conditionIn),
  ),
};

/** A box that is not ticked gives no answer, so that its setting is left out of the config. */
export function tick(value: unknown = true): Control {
  return {
    look: 'tick',
    show: (answer) => (answer === value ? ['yes'] : []),
    read: ([text]) => (text ? value : undefined),
  };
}

export function select(choices: readonly Option[], none?: string): Control {
  return { look: 'select', choices, none, ...AS_IT_IS };
}

export function radio(choices: readonly Option[]): Control {
  return { look: 'radio', choices, ...AS_IT_IS };
}

export function checkboxes(choices: readonly Option[]): Control {
  return {
    look: 'checkbox',
    choices,
    show: (answer) => (answer as string[] | undefined) ?? [],
    read: (texts) => texts,
  };
}

export function column(side: Side, none: string): Control {
  return { look: 'column', side, none, ...spelledAs(String, (text) => text.trim()) };
}

/** The set-up has a box for each column of the file. Settings has no file, so there the names are typed on lines. */
export function columns(side: Side): Control {
  const read = (texts: string[]): string[] => texts.flatMap((text) => partsOf(text, '\n'));
  return { look: 'columns', side, show: (answer) => (answer as string[] | undefined) ?? [], read };
}

function spelledAs(write: (answer: unknown) => string, parse: (text: string) => unknown): Spelling {
  return {
    show: (answer) => (answer === undefined || answer === null ? [] : [write(answer)].filter(Boolean)),
    read: ([text]) => (text === undefined ? undefined : parse(text)),
  };
}

/** People type `0.8`, `0,8` or `80%`. A comma before exactly three digits could mark thousands, so that is not read. */
function numberIn(text: string): number | undefined {
  const [, digits, percent] = /^(\d*[.,]?\d+)\s*(%?)$/.exec(text.trim()) ?? [];
  if (digits === undefined || /^[1-9]\d*,\d{3}$/.test(digits)) return undefined;
  return withoutFloatError(Number(digits.replace(',', '.')) / (percent ? 100 : 1));
}
