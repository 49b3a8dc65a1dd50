/** As Markdown, ready for the docs. */
export function printTable(title: string, columns: string[], rows: (string | number)[][]): void {
  const lines = [columns, columns.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`);
  console.log([title, '', ...lines, ''].join('\n'));
}
