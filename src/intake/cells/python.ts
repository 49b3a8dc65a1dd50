// A table that Python saved holds each list or dict as Python prints it. These rewrite that as JSON.

const WORDS = new Map([
  ['True', 'true'],
  ['False', 'false'],
  ['None', 'null'],
  ['nan', 'null'],
]);
/** A quote that is never closed takes the rest of the text, so that no part is scanned twice. */
const STRING = /"(?:[^"\\]|\\.)*"?|'((?:[^'\\]|\\.)*)('?)/gs;
const STRING_OR_WORD = new RegExp(`${STRING.source}|${[...WORDS.keys()].join('|')}`, 'gs');

/** Each step works on text in which every string has been replaced by one `"`. */
const TO_PLAIN_LISTS: readonly [RegExp, string][] = [
  // NumPy names its types: np.str_('a'), array(['a'], dtype=object).
  [/, ?dtype=[^(),]{1,20}\)/g, ')'],
  [/np\.\w{1,10}\(([^()]*)\)/g, '$1'],
  [/^(?:array|frozenset|dict_keys)\((.*)\)$/s, '$1'],
  // Sets, tuples and R's vectors have other brackets: {'a'}, set(), ('a',), c("a").
  [/\{([^{}:]+)\}/g, '[$1]'],
  [/(?:set|c)?\(/g, '['],
  [/,?\)/g, ']'],
  // NumPy prints an array with no commas, and a whole float with no zero: ['a' 'b'], [1. 2.].
  [/(?<=\d)\.(?!\d)/g, ''],
  [/(?<=["\d])\s+(?=["\d-])/g, ','],
];

export function pythonToJson(text: string): string {
  return text.replace(STRING_OR_WORD, (token, inside: string | undefined, closed: string | undefined) =>
    closed ? `"${inside!.replace(/\\.|"/gs, escapeForJson)}"` : (WORDS.get(token) ?? token),
  );
}

/** Rewrites Python's other collections as its plain lists. */
export function withPlainLists(text: string): string {
  const strings = text.match(STRING) ?? [];
  const outline = TO_PLAIN_LISTS.reduce((done, [from, to]) => done.replace(from, to), text.replace(STRING, '"'));
  let next = 0;
  return outline.replace(/"/g, () => strings[next++]!);
}

function escapeForJson(python: string): string {
  if (python === '"') return '\\"';
  if (python === "\\'") return "'";
  return python === '\\x' ? '\\u00' : python;
}
