const KINDS_OF_KEY =
  'api|access|secret|private|auth|app|client|account|service|role|master|admin|license|subscription|functions|signing|encryption|ssh|openai|anthropic';

/** Each is matched against a name's words, in lower case with a space between them. */
const CREDENTIAL = new RegExp(
  [
    'authori[sz]ation|passw(or)?d|pass ?phrase|secret(?!ar)|credential|cookie|connection ?string|database ?url',
    '\\b(o?auth|bearer|jwt|pwd|dsn)\\b',
    `(${KINDS_OF_KEY}) ?keys?\\b`,
    '\\bx .*signature\\b',
    // Models count tokens too, so total_tokens, token_count and time_to_first_token are kept.
    '(?<!\\b(first|last|per|stop) )token( (value|string|header|\\d+))?$',
    '(api|access|refresh) ?tokens?\\b|\\btokens? (access|refresh)\\b',
  ].join('|'),
);

/** The names inside text that spells an object or a query: `{"api_key": "…"}` and `?api_key=…`. */
const NAME_IN_TEXT = /(?<![\w-])[\w-]+(?=["']\s*:|=)/g;
const BEARER_OR_PASSWORD_IN_URL = /\bBearer [\w.~+/-]{8}|:\/\/[^\s/:@]+:[^\s/@]+@/;

export function namesCredential(path: string): boolean {
  const words = path.replace(/([a-z])([A-Z\d])/g, '$1 $2').replace(/[^a-z\d]+/gi, ' ');
  return CREDENTIAL.test(words.trim().toLowerCase());
}

/** A table holds a nested object as the text of one cell, whose own name then gives nothing away. */
export function holdsCredential(text: string): boolean {
  return BEARER_OR_PASSWORD_IN_URL.test(text) || (text.match(NAME_IN_TEXT) ?? []).some(namesCredential);
}
