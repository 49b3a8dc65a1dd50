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

/** What is left of a text's words without their case, accents, order and the marks between them. There are two forms. */
export function bareWords(text: string): string[] {
  // A file that was read in the wrong encoding keeps its plain letters, and garbles only the rest.
  const onlyAscii = text.replace(/\P{ASCII}/gu, '');
  return [withoutAccents(text.normalize('NFKC')), onlyAscii].flatMap((form) => {
    const words = form.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
    return words ? words.sort().join(' ') : [];
  });
}
