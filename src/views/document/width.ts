/** Latin letters, dashes and quotes take one column each, so most documents never build the tools below. */
const ONE_COLUMN_EACH = /^[ -\u02ff\u2010-\u2027\ufffd]*$/;

/** Unicode's East Asian Wide and Fullwidth blocks, which regular expressions have no property for. */
const WIDE_BLOCKS =
  '\u1100-\u115f\u2e80-\u303e\u3041-\ua4cf\ua960-\ua97f\uac00-\ud7a3\uf900-\ufaff\ufe10-\ufe19\ufe30-\ufe6f\uff01-\uff60\uffe0-\uffe6\u{1b000}-\u{1b2ff}\u{20000}-\u{3fffd}';

let tools: { segmenter: Intl.Segmenter; wide: RegExp; spacing: RegExp } | undefined;

function unicode(): NonNullable<typeof tools> {
  tools ??= {
    segmenter: new Intl.Segmenter(),
    wide: new RegExp(`^[${WIDE_BLOCKS}\\p{Emoji_Presentation}]|^\\p{Emoji}\\ufe0f`, 'u'),
    // biome-ignore lint/complexity/useRegexLiterals: a literal's Unicode tables would be read when the module loads
    spacing: new RegExp('[^\\p{Mn}\\p{Me}\\p{Cf}]', 'gu'),
  };
  return tools;
}

/** The characters as a reader sees them: a letter with its accents, or a whole emoji. */
export function charactersOf(text: string): string[] {
  return ONE_COLUMN_EACH.test(text) ? [...text] : Array.from(unicode().segmenter.segment(text), (part) => part.segment);
}

/** The columns that printable text takes in a terminal. */
export function widthOf(text: string): number {
  if (ONE_COLUMN_EACH.test(text)) return text.length;
  const { wide, spacing } = unicode();
  let width = 0;
  for (const character of charactersOf(text))
    width += wide.test(character) ? 2 : (character.match(spacing)?.length ?? 0);
  return width;
}

export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);
}

export function pad(text: string, width: number, align: 'left' | 'right'): string {
  const spaces = ' '.repeat(Math.max(0, width - widthOf(text)));
  return align === 'left' ? text + spaces : spaces + text;
}
