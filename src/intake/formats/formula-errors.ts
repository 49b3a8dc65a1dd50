/**
 * Spreadsheets save their errors under these names in English, German, French, Spanish, Italian, Portuguese and Dutch.
 */
const NAMES = [
  'REF RIF BEZUG VERW',
  'VALUE VALEUR VALOR VALORE WERT WAARDE',
  'NAME NAAM NOM NOME NOMBRE',
  'DIV/0 DEEL/0',
  'NUM NÚM ZAHL GETAL',
  'NULL NUL NULO NULLO LEEG',
  'SPILL CALC ERROR',
];
const FORMULA_ERROR = new RegExp(`^#(N/[ABD]|[¡¿]?(${NAMES.join(' ').replaceAll(' ', '|')})[!?])$`);

export function isFormulaError(text: string): boolean {
  return text.startsWith('#') && FORMULA_ERROR.test(text);
}
