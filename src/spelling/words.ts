export function withoutAccents(text: string): string {
  // Marks that are part of a letter in other scripts, such as Hindi's vowel signs, are no accents.
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize();
}

/** Chinese and Japanese keyboards and scanners give digits and marks in full-width forms. */
export function withoutWideForms(text: string): string {
  return text.replace(/[\uff01-\uffe6]/g, (wide) => wide.normalize('NFKC'));
}

/** Gives the forms that a text's words take without their case, accents, order and the marks between them. */
export function bareWords(text: string): string[] {
  // A wrong encoding or an escape, such as &amp; or %20, keeps a text's plain letters and garbles only the rest.
  const onlyAscii = text.replace(/\P{ASCII}|&#?\w+;|(%|\\x)\p{AHex}{2}|\\u\p{AHex}{4}/gu, '');
  return [withoutAccents(text.normalize('NFKC')), onlyAscii].flatMap((form) => {
    const words = form.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
    // Words may also have been run together, as in passwordReset.
    return words ? [words.join(''), words.sort().join(' ')] : [];
  });
}
