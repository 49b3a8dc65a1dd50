const KINDS_OF_KEY =
  'api|access|secret|priv(ate)?|auth|app|client|account|service|role|master|admin|license|subscription|functions|signing|encryption|session|ssh|openai|anthropic';

/** Each is matched against a name's words, in lower case with a space between them. */
const CREDENTIAL = new RegExp(
  [
    'authori[sz]ation|authentication|passw(or)?d|pass ?(phrase|code)|secret(?!ar)|credential|cookie',
    'connection ?string|database ?url|\\b(o?auth|bearer|jwt|pwd|dsn|creds)\\b',
    `(${KINDS_OF_KEY}) ?keys?\\b`,
    '\\bx .*signature\\b',
    // Models count tokens too, so total_tokens, token_count and time_to_first_token are kept.
    '(?<!\\b(first|last|per|stop|total|max) )token( (value|string|header|\\d+))?$',
    '(api|access|refresh) ?tokens?\\b|\\btokens? (access|refresh)\\b',
  ].join('|'),
);

/** These words name ordinary things too, as in issue_key and first_pass, so the value has to decide. */
const MAYBE_CREDENTIAL = /\b(keys?|tokens?|pass|pat|sig)\b/;
/** A count has no letter, a word has no digit, and a code such as ABC-123 is let through by its form. */
const COULD_BE_SECRET = /^(?=.*[a-z])(?![a-z]+-\d+$)(\S{16,}|(?=.*\d)\S{7,})$/i;

/** This matches a name inside text that spells an object, a query or a header, with the start of its value. */
const NAME_IN_TEXT = /(?<![\w-])([\w-]+)(?=(\\?["']\s*:|=|:)[\s\\"']*([^\s\\"'&,;]*))/g;

/** Some secrets can be told by their own form, whatever they are called. */
const SECRET_BY_FORM = new RegExp(
  [
    /\b[Bb]earer [\w.~+/-]{8}|\b(Basic|Token) (?=\S*[\d=])[\w+/=]{12}/,
    /:\/\/[^\s/:@]+:[^\s/@]+@|\bhooks\.(slack|zapier)\.com\/\S|\bdiscord(app)?\.com\/api\/webhooks\//,
    /\b(sk-|[sr]k_(live|test)_|gh[opsu]_|github_pat_|xox[abps]-|gsk_|hf_|AIza|AKIA|eyJ)[\w-]{16}|BEGIN [A-Z ]*PRIVATE KEY/,
  ]
    .map(({ source }) => source)
    .join('|'),
);

/** A field's name may say that it surely is a credential, or only that it could be one. */
export type Suspicion = 'credential' | 'maybe' | undefined;

export function suspicionOf(path: string): Suspicion {
  const spaced = path.replace(/([a-z])([A-Z\d])/g, '$1 $2').replace(/[^a-z\d]+/gi, ' ');
  const words = spaced.trim().toLowerCase();
  if (CREDENTIAL.test(words)) return 'credential';
  return MAYBE_CREDENTIAL.test(words) ? 'maybe' : undefined;
}

export function isCredential(suspicion: Suspicion, value: string): boolean {
  return suspicion === 'credential' || (suspicion === 'maybe' && COULD_BE_SECRET.test(value));
}

/** A table holds a nested object as the text of one cell, whose own name then gives nothing away. */
export function holdsCredential(text: string): boolean {
  if (SECRET_BY_FORM.test(text)) return true;
  // Times and numbers differ in every record, and have no word that could name a secret.
  if (!/[a-z]{3}/i.test(text)) return false;
  return [...text.matchAll(NAME_IN_TEXT)].some(([, name, mark, value]) => {
    const suspicion = suspicionOf(name!);
    // Prose has colons too, as in "Password: forgotten".
    return mark === ':'
      ? suspicion && /\d/.test(value!) && isCredential('maybe', value!)
      : isCredential(suspicion, value!);
  });
}
