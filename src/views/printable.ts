const BREAKS = /[\t\n\r\u2028\u2029]/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is being replaced
const UNSAFE = /[\0-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ufffe\uffff]/g;

/** Users' text could otherwise steer a terminal, reorder the words around it, or spoil an XML file. */
export function printable(text: string): string {
  return text.toWellFormed().replace(BREAKS, ' ').replace(UNSAFE, '\ufffd');
}
