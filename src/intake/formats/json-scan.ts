/** Walks JSON text without building it. Each string is one token, so the brackets inside it are passed over. */
function scan(text: string, visit: (token: string, start: number, end: number) => void): void {
  for (let at = 0; at < text.length; at++) {
    const token = text[at]!;
    const start = at;
    if (token === '"') for (at++; at < text.length && text[at] !== '"'; at++) if (text[at] === '\\') at++;
    visit(token, start, at + 1);
  }
}

export function measureJson(text: string): { containers: number; depth: number } {
  const size = { containers: 0, depth: 0 };
  let open = 0;
  scan(text, (token) => {
    if (token === '}' || token === ']') open--;
    if (token !== '{' && token !== '[') return;
    size.containers++;
    size.depth = Math.max(size.depth, ++open);
  });
  return size;
}

/** The first name stated twice in one object of valid JSON, of which `JSON.parse` silently keeps the last. */
export function repeatedName(text: string): { name: string; position: number } | undefined {
  const objects: Set<string>[] = [];
  let repeated: { name: string; position: number } | undefined;
  let lastString = '';
  scan(text, (token, start, end) => {
    if (token === '"') lastString = text.slice(start, end);
    else if (token === '{') objects.push(new Set());
    else if (token === '}') objects.pop();
    else if (token === ':') {
      const name: string = lastString.includes('\\') ? JSON.parse(lastString) : lastString.slice(1, -1);
      if (objects.at(-1)!.has(name)) repeated ??= { name, position: start };
      objects.at(-1)!.add(name);
    }
  });
  return repeated;
}
