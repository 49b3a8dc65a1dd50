interface JsonSize {
  /** Objects and lists are both containers. */
  containers: number;
  depth: number;
  names: number;
}

/**
 * Measures JSON text without building it. Every upload passes through here, so it is a plain loop: the tokenizer that
 * explains faulty JSON takes about four times as long (20 ms against 5 ms for 900 KB).
 */
export function measureJson(text: string): JsonSize {
  const size = { containers: 0, depth: 0, names: 0 };
  let open = 0;
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '"') at = closingQuote(text, at);
    else if (mark === ':') size.names++;
    else if (mark === '}' || mark === ']') open--;
    else if (mark === '{' || mark === '[') {
      size.containers++;
      size.depth = Math.max(size.depth, ++open);
    }
  }
  return size;
}

/** No JSON spells undefined, so that stands for a text that is not JSON. */
export function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function closingQuote(text: string, open: number): number {
  let close = text.indexOf('"', open + 1);
  while (close !== -1 && isEscaped(text, close)) close = text.indexOf('"', close + 1);
  return close === -1 ? text.length : close;
}

function isEscaped(text: string, at: number): boolean {
  let start = at;
  while (text[start - 1] === '\\') start--;
  return (at - start) % 2 === 1;
}
