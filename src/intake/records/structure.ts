const PYTHON_WORDS = new Map([
  ['True', 'true'],
  ['False', 'false'],
  ['None', 'null'],
  ['nan', 'null'],
]);
/** A quote that is never closed takes the rest of the text, so that no part is scanned twice. */
const PYTHON_TOKEN = /"(?:[^"\\]|\\.)*"?|'((?:[^'\\]|\\.)*)('?)|True|False|None|nan/gs;
/** Far more than a record's values take. Matching a longer text could overflow the stack. */
const LONGEST_PYTHON = 64 * 1024;

export function opensStructure(text: string): boolean {
  return text[0] === '[' || text[0] === '{';
}

/** The list or object that a cell spells in JSON or, as pandas saves one, in Python. Undefined if it spells none. */
export function parseStructure(text: string): unknown {
  return parseJson(text) ?? (text.length > LONGEST_PYTHON ? undefined : parseJson(pythonToJson(text)));
}

function pythonToJson(text: string): string {
  return text.replace(PYTHON_TOKEN, (token, inside: string | undefined, closed: string | undefined) =>
    closed ? `"${inside!.replace(/\\.|"/gs, escapeForJson)}"` : (PYTHON_WORDS.get(token) ?? token),
  );
}

function escapeForJson(python: string): string {
  if (python === '"') return '\\"';
  if (python === "\\'") return "'";
  return python === '\\x' ? '\\u00' : python;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
