// Writes docs/catalogue.md from the same data that the Worker serves at /docs/catalogue.
import { writeFileSync } from 'node:fs';
import { COLUMNS, INTRODUCTION, STAGES, TITLE } from '../src/catalogue/catalogue.ts';
import { ACTIONS, type Stage } from '../src/catalogue/entry.ts';
import { packagePath } from '../src/cli/paths.ts';

function section({ title, summary, entries }: Stage): string[] {
  const rows = Object.entries(entries).map(([code, { risk, action, outcome }]) => [
    `<a id="${code}"></a>\`${code}\``,
    risk,
    `**${ACTIONS[action].label}.** ${outcome}`,
  ]);
  return [`## ${title}`, summary, [COLUMNS, COLUMNS.map(() => '---'), ...rows].map(tableRow).join('\n')];
}

function tableRow(cells: readonly string[]): string {
  return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
}

const blocks = [
  '<!-- Generated from src/catalogue by `npm run generate`. Do not edit. -->',
  `# ${TITLE}`,
  INTRODUCTION,
  Object.values(ACTIONS)
    .map(({ label, meaning }) => `- **${label}.** ${meaning}`)
    .join('\n'),
  ...STAGES.flatMap(section),
];
writeFileSync(packagePath('docs/catalogue.md'), `${blocks.join('\n\n')}\n`);
