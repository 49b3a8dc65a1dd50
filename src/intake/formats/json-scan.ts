const [QUOTE, BACKSLASH, COLON, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [...'"\\:[]{}'].map((mark) =>
  mark.charCodeAt(0),
);

// These walk JSON text without building it, passing over the brackets inside its strings.

export function measureJson(text: string): { containers: number; depth: number } {
  const size = { containers: 0, depth: 0 };
  for (let at = 0, open = 0; at < text.length; at++) {
    const mark = text.charCodeAt(at);
    if (mark === QUOTE) at = closingQuote(text, at);
    else if (mark === CLOSE_OBJECT || mark === CLOSE_LIST) open--;
    else if (mark === OPEN_OBJECT || mark === OPEN_LIST) {
      size.containers++;
      size.depth = Math.max(size.depth, ++open);
    }
  }
  return size;
}

/** The first name stated twice in one object of valid JSON, of which `JSON.parse` silently keeps the last. */
export function repeatedName(text: string): { name: string; position: number } | undefined {
  const objects: Set<string>[] = [];
  for (let at = 0, start = 0, end = 0; at < text.length; at++) {
    const mark = text.charCodeAt(at);
    if (mark === QUOTE) {
      start = at;
      at = end = closingQuote(text, at);
    } else if (mark === OPEN_OBJECT) objects.push(new Set());
    else if (mark === CLOSE_OBJECT) objects.pop();
    else if (mark === COLON) {
      const spelled = text.slice(start + 1, end);
      const name: string = spelled.includes('\\') ? JSON.parse(`"${spelled}"`) : spelled;
      if (objects.at(-1)!.has(name)) return { name, position: at };
      objects.at(-1)!.add(name);
    }
  }
  return undefined;
}

function closingQuote(text: string, open: number): number {
  let at = open + 1;
  while (at < text.length && text.charCodeAt(at) !== QUOTE) at += text.charCodeAt(at) === BACKSLASH ? 2 : 1;
  return at;
}
